/** "4 + 5 + 6 = 15". Of more than `most` terms, only the ends are shown. */
export function addition(terms: readonly (number | string)[], sum: number, most: number): string {
  const shown = terms.length > most ? [terms[0], '…', terms.at(-1)] : terms;
  return `${shown.join(' + ')} = ${sum}`;
}
