// The deductions in solve/deduce.ts that make a puzzle hard, each with the reason why it holds.

import { byKind, linesOf } from '../lines.js';
import { magicConstant, total } from '../square.js';
import { addition, emptyBut, type Sketch, showing, timesCounted } from './diagram.js';
import { right, type Screen, type TopicLesson, wrong } from './lesson.js';

// Magic squares of which the pupil sees a few cells. Neither uses 1 to 9, so nothing can be remembered.
const EXAMPLE = [11, 6, 13, 12, 10, 8, 7, 14, 9];
const EXERCISE = [9, 4, 11, 10, 8, 6, 5, 12, 7];

const LETTERS = [...'ABCDEFGHJ'];

/** The cells of a 3×3, by the letters that the lesson gives them. */
const [A, B, C, D, E, F, G, H, J] = LETTERS.keys();

const { rows, columns, diagonals } = byKind(linesOf(3));

const halfway = (a: number, b: number) => [addition([a, b]), `${a + b} ÷ 2 = ${(a + b) / 2}`];

/** Two lines that share a gap: one has `full` beside it, and the other has `partner` and the cell to find. */
function crossing(cells: readonly number[], full: readonly number[], partner: number, wanted: number) {
  const terms = full.map((cell) => cells[cell]);
  const [rest, known] = [total(terms), cells[partner]];
  const sketch: Sketch = {
    cells: showing(cells, [...full, partner], wanted),
    marked: full,
    contrasted: [partner, wanted],
  };
  const working = [addition(terms), `${known}+? = ${rest}`];
  return { sketch, working, rest, known, value: rest - known };
}

function crossingLines(): Screen {
  const { sketch, working, value } = crossing(EXAMPLE, [B, C], D, G);
  return {
    fact: { code: 'crossing-trick' },
    diagram: { ...sketch, lines: [rows[0], columns[0]], working: [...working, `? = ${value}`] },
  };
}

function centre(): Screen {
  const middle = EXAMPLE[E];
  return {
    fact: { code: 'centre-trick' },
    diagram: {
      cells: showing(EXAMPLE, [A, J], E),
      marked: [A, J],
      contrasted: [E],
      working: [...halfway(EXAMPLE[A], EXAMPLE[J]), `3 × ${middle} = ${3 * middle}`],
    },
  };
}

function corner(): Screen[] {
  const shading = { marked: [F, H], contrasted: [A] };
  const named = (...cells: number[]) => cells.map((cell) => LETTERS[cell]).join(' + ');
  return [
    {
      fact: { code: 'corner-trick' },
      diagram: { cells: showing(EXAMPLE, [F, H], A), ...shading, working: halfway(EXAMPLE[F], EXAMPLE[H]) },
    },
    {
      fact: { code: 'corner-proof' },
      diagram: {
        cells: LETTERS,
        ...shading,
        lines: [diagonals[0], rows[2], columns[2]],
        working: [
          `${named(A, E)} = ${named(G, H)}`,
          `${named(A, E)} = ${named(C, F)}`,
          `${named(E, E)} = ${named(C, G)}`,
          `${named(A, A)} = ${named(F, H)}`,
        ],
      },
    },
  ];
}

function blockOfFour(): Screen[] {
  const n = 4;
  const sum = magicConstant(n);
  const corners = [0, 3, 12, 15];
  const known = [16, 13, 4];
  const lines = byKind(linesOf(n));
  const added = [lines.rows[0], lines.rows[3], ...lines.diagonals];
  const takenAway = [lines.columns[1], lines.columns[2]];
  return [
    {
      fact: { code: 'block-trick', sum },
      diagram: {
        cells: emptyBut(n, Object.fromEntries(corners.map((cell, i) => [cell, known[i] ?? '?']))),
        marked: corners,
        contrasted: [5, 6, 9, 10],
        working: [addition(known), `${sum} - ${total(known)} = ${sum - total(known)}`],
      },
    },
    {
      fact: { code: 'block-proof' },
      diagram: {
        pair: [
          { cells: timesCounted(n, added), marked: corners, working: [`${added.length} × ${sum}`] },
          { cells: timesCounted(n, takenAway), working: [`${takenAway.length} × ${sum}`] },
        ],
        between: '-',
        hasArrow: false,
      },
    },
  ];
}

export function tricksLesson(): TopicLesson {
  const { sketch, working, rest, known, value } = crossing(EXERCISE, [G, H], F, C);
  const crossed = { ...sketch, lines: [rows[2], columns[2]] };
  const tried = (guess: number) =>
    wrong(guess, {
      fact: { code: 'lines-differ', rest, other: known + guess },
      diagram: {
        ...crossed,
        cells: sketch.cells.with(C, guess),
        working: [working[0], addition([guess, known])],
      },
    });
  return {
    screens: [crossingLines(), centre(), ...corner(), ...blockOfFour()],
    question: { fact: { code: 'which-number' }, diagram: { cells: sketch.cells, contrasted: [C] } },
    options: [
      wrong(EXERCISE[A], {
        fact: { code: 'other-corner', value: EXERCISE[A] },
        diagram: {
          cells: showing(EXERCISE, [A, F, G, H], C),
          marked: [F, H],
          contrasted: [A],
          working: halfway(EXERCISE[F], EXERCISE[H]),
        },
      }),
      right(value, {
        fact: { code: 'crossing-found', rest, known, value },
        diagram: { ...crossed, working: [...working, `? = ${value}`] },
      }),
      tried(rest),
      tried(rest + known),
    ],
  };
}
