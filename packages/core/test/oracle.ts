// Judges for the tests of every package. They import nothing from the code that they judge.

export function toRows({ n, cells }) {
  return Array.from({ length: n }, (_, row) => Array.prototype.slice.call(cells, row * n, row * n + n));
}

/** "8 1 6/3 5 7/4 9 2", or one row a line. */
export function readRows(text) {
  return text
    .trim()
    .split(/[/\n]/)
    .map((row) => row.trim().split(/\s+/).map(Number));
}

export const total = (values) => values.reduce((a, b) => a + b);

export function allLines(rows) {
  return [
    ...rows,
    ...rows.map((_, column) => rows.map((row) => row[column])),
    rows.map((row, i) => row[i]),
    rows.map((row, i) => row[rows.length - 1 - i]),
  ];
}

export function isMagic(rows) {
  return rows.every((row) => row.length === rows.length) && new Set(allLines(rows).map(total)).size === 1;
}

export function isNormalMagic(rows) {
  const isSeen = new Uint8Array(rows.length ** 2);
  for (const row of rows) for (const value of row) isSeen[value - 1] = 1;
  return isMagic(rows) && !isSeen.includes(0);
}

export function isPandiagonal(rows) {
  const n = rows.length;
  const broken = (shift, slope) => total(rows.map((row, i) => row[(shift + slope * i) % n]));
  return (
    isMagic(rows) && rows.every((_, shift) => [1, n - 1].every((s) => broken(shift, s) === total(rows[0])))
  );
}

/** The same text for all eight rotations and reflections of a square. */
export function canonical(rows) {
  const forms = [];
  let current = rows;
  for (let turn = 0; turn < 4; turn++) {
    const previous = current;
    current = previous.map((_, column) => previous.map((row) => row[column]).reverse());
    forms.push(current.join('/'), current.toReversed().join('/'));
  }
  return forms.sort()[0];
}
