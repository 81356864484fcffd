const UNITS = 'uno dos tres cuatro cinco seis siete ocho nueve'.split(' ');
const BELOW_30 = [
  'cero',
  ...UNITS,
  ...'diez once doce trece catorce quince'.split(' '),
  ...UNITS.slice(5).map((unit) => `dieci${unit}`),
  'veinte',
  ...UNITS.map((unit) => `veinti${unit}`),
];
const TENS = 'treinta cuarenta cincuenta sesenta setenta ochenta noventa'.split(' ');
const HUNDREDS =
  'ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos'.split(
    ' ',
  );

const BELOW_100 = `(?:(?:${TENS.join('|')})(?: y (?:${UNITS.join('|')}))?|${BELOW_30.join('|')})\\b`;
const BELOW_1000 = `(?:(?:${HUNDREDS.join('|')}|cien)\\b(?: ${BELOW_100})?|${BELOW_100})`;

function spelledValue(text: string): string {
  let value = 0;
  for (const word of text
    .toLowerCase()
    .replace(/cien\b/g, 'ciento')
    .split(' ')) {
    if (word === 'mil') value = 1000 * Math.max(value, 1);
    else if (TENS.includes(word)) value += 30 + 10 * TENS.indexOf(word);
    else value += 100 * (HUNDREDS.indexOf(word) + 1) + Math.max(BELOW_30.indexOf(word), 0);
  }
  return `${value}`;
}

export const numeral = [
  `\\b((?:${BELOW_1000} )?mil\\b(?: ${BELOW_1000})?|${BELOW_1000})`,
  spelledValue,
] as const;
