// Answers to small questions, by trying everything or by the rank of a matrix. It imports nothing from core.

import { allLines, total } from './oracle.js';

const upTo = (length) => Array.from({ length }, (_, i) => i);
const indexRows = (n) => upTo(n).map((row) => upTo(n).map((column) => row * n + column));

export const linesOfOrder = (n) => allLines(indexRows(n));

const GROUPS = {
  pandiagonal: (n) =>
    [1, n - 1].flatMap((slope) =>
      upTo(n).map((shift) => indexRows(n).map((row, i) => row[(shift + slope * i) % n])),
    ),
  associative: (n) => upTo(n * n).map((cell) => [cell, n * n - 1 - cell]),
};

export const COMBINE = { sum: total, product: (values) => values.reduce((a, b) => a * b) };

/** Every way to fill a square from these numbers so that the lines agree. A line is tested as soon as it is full. */
export function arrangements(n, numbers, operation, lines = linesOfOrder(n)) {
  const order = [...new Set([lines[0], lines[n], ...lines.toReversed()].flat())];
  const closedBy = order.map((_, depth) =>
    lines.filter((line) => Math.max(...line.map((cell) => order.indexOf(cell))) === depth),
  );
  const cells = Array(n * n);
  const totalOf = (line) => COMBINE[operation](line.map((cell) => cells[cell]));
  const found = [];
  const fill = (depth, left) => {
    if (depth === n * n) return found.push([...cells]);
    for (const value of new Set(left)) {
      cells[order[depth]] = value;
      if (closedBy[depth].every((line) => totalOf(line) === totalOf(lines[0])))
        fill(depth + 1, left.toSpliced(left.indexOf(value), 1));
    }
  };
  fill(0, numbers);
  return found;
}

export function rank(rows) {
  const left = rows.map((row) => [...row]);
  let found = 0;
  for (const [i, row] of left.entries()) {
    const at = row.findIndex((value) => Math.abs(value) > 1e-7);
    if (at < 0) continue;
    found++;
    for (const later of left.slice(i + 1)) {
      const factor = later[at] / row[at];
      for (const column of row.keys()) later[column] -= factor * row[column];
    }
  }
  return found;
}

/** Each row is an equation's coefficients, and then its right-hand side. */
const isSolvable = (rows) => rank(rows) === rank(rows.map((row) => row.slice(0, -1)));

/** Whether a full square answers a question. A tie `[cell, a, b, c]` says that the cell holds ax + by + c. */
export function answers(cells, { n, clues, ties, operation, target, requirements }) {
  const totalOf = (group) => COMBINE[operation](group.map((cell) => cells[cell]));
  const agree = (groups) =>
    groups.every(
      (group) => Math.abs(totalOf(group) - totalOf(groups[0])) < 1e-7 * Math.max(1, totalOf(group)),
    );
  return (
    clues.every((clue, cell) => clue === null || clue === cells[cell]) &&
    (target === undefined || Math.abs(totalOf(upTo(n)) - target) < 1e-7 * Math.max(1, target)) &&
    isSolvable(ties.map(([cell, a, b, c]) => [a, b, cells[cell] - c])) &&
    agree(linesOfOrder(n)) &&
    requirements.every((requirement) => agree(GROUPS[requirement](n)))
  );
}

/** How many squares of any real numbers answer a question. For a product they are positive, and their logarithms add. */
export function realSolutions({ n, clues, ties, operation, target, requirements }) {
  const scale = operation === 'sum' ? Number : Math.log2;
  // The unknowns are the cells, the line total, x and y.
  const [sum, x, y] = [n * n, n * n + 1, n * n + 2];
  const equation = (terms, value) => {
    const row = [...Array(y + 1).fill(0), value];
    for (const [unknown, coefficient] of terms) row[unknown] += coefficient;
    return row;
  };
  const groups = [...linesOfOrder(n), ...requirements.flatMap((requirement) => GROUPS[requirement](n))];
  const rows = [
    ...groups.map((group) => equation([...group.map((cell) => [cell, 1]), [sum, -group.length / n]], 0)),
    ...clues.flatMap((clue, cell) => (clue === null ? [] : [equation([[cell, 1]], scale(clue))])),
    ...ties.map(([cell, a, b, c]) =>
      equation(
        [
          [cell, 1],
          [x, -a],
          [y, -b],
        ],
        c,
      ),
    ),
    ...(target === undefined ? [] : [equation([[sum, 1]], scale(target))]),
  ];
  if (!isSolvable(rows)) return 0;
  const matrix = rows.map((row) => row.slice(0, -1));
  const pinningEveryCell = upTo(n * n).map((cell) => equation([[cell, 1]], 0).slice(0, -1));
  return rank([...matrix, ...pinningEveryCell]) > rank(matrix) ? Number.POSITIVE_INFINITY : 1;
}
