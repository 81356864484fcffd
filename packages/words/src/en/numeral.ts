const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const BELOW_100 = `(?:(?:${TENS.join('|')})(?:[ -](?:${SMALL.slice(1, 10).join('|')}))?|${SMALL.join('|')}|nought)\\b`;
const BELOW_1000 = `(?:(?:a|${BELOW_100}) hundred\\b(?:(?: and)? ${BELOW_100})?|${BELOW_100})`;

function spelledValue(text: string): string {
  let [thousands, value] = [0, 0];
  for (const word of text.toLowerCase().split(/[ -]/)) {
    if (word === 'hundred') value = 100 * Math.max(value, 1);
    else if (word === 'thousand') [thousands, value] = [Math.max(value, 1), 0];
    else value += TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : Math.max(SMALL.indexOf(word), 0);
  }
  return `${1000 * thousands + value}`;
}

export const numeral = [
  `\\b(?:(?:a|${BELOW_1000}) thousand\\b(?:(?: and)? ${BELOW_1000})?|${BELOW_1000})`,
  spelledValue,
] as const;
