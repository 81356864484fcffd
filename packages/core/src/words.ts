/** Someone's text, made short and single-line so that it can sit inside a message. */
export function quote(text: string): string {
  const characters = [...text.slice(0, 80).replace(/[\p{C}\s]+/gu, ' ')];
  return `"${characters.slice(0, 24).join('')}${characters.length > 24 ? '…' : ''}"`;
}

/** "a, b and c" */
export function listOf(items: readonly (string | number)[], conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "8 + 1 + (-6)" */
export function chain(terms: readonly (string | number)[], operator: '+' | '-' = '+'): string {
  return terms
    .map((term, i) => (i > 0 && `${term}`.startsWith('-') ? `(${term})` : term))
    .join(` ${operator} `);
}
