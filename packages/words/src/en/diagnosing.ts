import { excerpts, quote } from '../notation.js';
import type { Offset, Place } from '../nouns.js';
import type { MethodId } from './methods.js';
import { cell, counted, move } from './phrases.js';

const orientations = {
  same: '',
  transposed: ' (transposed: rows and columns are swapped)',
  mirrored: ' (mirrored left to right)',
  'upside-down': ' (mirrored top to bottom)',
  'anti-transposed': ' (mirrored in the antidiagonal)',
  rotated: ' (rotated)',
};

/** Each follows "the first" or "a". */
const situations = {
  step: 'plain step',
  'top-edge': 'move off the top edge',
  'bottom-edge': 'move off the bottom edge',
  'side-edge': 'move off the side',
  corner: 'move out of the corner',
  taken: 'move onto a taken cell',
  'taken-at-edge': 'move onto a taken cell where the break crosses an edge',
};

/** Each follows "a program that". */
const bugs = {
  'from-blocked': 'breaks from the blocked cell',
  break: ({ move: offset }: { move: Offset }) => `breaks ${move(offset)}`,
  step: ({ move: offset }: { move: Offset }) => `steps ${move(offset)}`,
  start: 'has the right moves and the wrong start',
  'from-zero': 'counts from 0',
  'taken-untested': 'never tests for a taken cell',
  'corner-untested': 'does not test for a taken cell at the corner',
  'edge-untested': 'does not test for a taken cell after wrapping round',
  'edge-breaks': 'breaks at every edge',
  'always-breaks': 'breaks on every move',
  clamps: 'stops at the edge instead of wrapping round',
  absolute: 'takes the absolute value of a negative index',
  'wraps-early': 'wraps round one cell early',
  'wraps-one-off': 'lands one cell off when it wraps round',
  resets: 'jumps to the far edge however far out it went',
};

const wrecks = {
  'one-number': ({ value }: { value: string }) => `Every cell holds ${value}.`,
  misnumbered: 'The numbers repeat in a pattern, instead of counting from 1 to n × n.',
  'leftover-memory': ({ value }: { value: string }) => `Numbers such as ${value} look like leftover memory.`,
  'one-cell': ({ from: first, last, at }: { from: number; last: number; at: Place }) =>
    `${first} to ${last - 1} are missing, as if each was covered by the next in ${cell(at)}.`,
};

type Letter = { letter: string; stroke: readonly number[] };

/** Each follows "but". */
const stages = {
  count: ({ first }: { first: number }) => `the count starts at ${first}`,
  choice: 'the wrong cells are flipped',
  'long-diagonals': 'only the two long diagonals are flipped',
  complement: ({ used }: { pair: number; used: number | undefined }) =>
    used === undefined ? 'the flipped cells have the wrong numbers' : `a flipped cell gets ${used} − v`,
  tile: ({ order }: { order: number }) => `the square of order ${order} in its quarters is not magic`,
  lift: (_: { size: number }) => 'the wrong amounts are added to the quarters',
  copied: 'some cells are copied between top and bottom instead of swapped',
  columns: (_: { left: number }) => 'the wrong columns are swapped',
  unshifted: 'the swap in the middle row is not shifted',
  blocks: (_: { order: number }) => 'its 2×2 blocks come in the wrong order',
  untraded: 'the middle L and the U below it have not traded places',
  stroke: ({ letter }: Letter) => `every ${letter} block is filled in the wrong order`,
  letters: (_: { rowsOfL: number }) => 'some blocks do not have the shape of their letter',
};

const stageFixes: typeof stages = {
  count: () => 'Count from 1, and give a flipped cell n × n + 1 − v.',
  choice: 'Flip half of every row and column, such as both diagonals of every 4×4 block.',
  'long-diagonals': 'Flip both diagonals of every 4×4 block.',
  complement: ({ pair }) => `Flipping v must give n × n + 1 − v, which is ${pair} − v.`,
  tile: ({ order }) => `Check that square of order ${order} on its own first.`,
  lift: ({ size }) =>
    `Add ${size} at the bottom right, ${2 * size} at the top right and ${3 * size} at the bottom left.`,
  copied: 'Keep one number in a spare variable while you swap.',
  columns: ({ left }) =>
    `Swap ${counted(left, 'column')} on the left and ${left - 1 || 'none'} on the right. In the quarters' middle row, start one cell further right.`,
  unshifted: "In the quarters' middle row, start the swap on the left one cell further right.",
  blocks: ({ order }) => `Visit them as the Siamese walk visits the cells of order ${order}.`,
  untraded: 'Swap those two letters before you fill the blocks.',
  stroke: ({ letter, stroke: [a, b, c, d] }) => `${letter} has ${a} ${b} on top and ${c} ${d} below.`,
  letters: ({ rowsOfL }) =>
    `Make ${rowsOfL} rows of L, one of U and any others X. Then swap the middle L with the U below it.`,
};

const fixes = {
  'break-from-blocked-cell': 'Keep the old row and column until you know that the next cell is free.',
  'wrong-break': 'Check how the row and the column change when a cell is taken.',
  'wrong-step': 'Check how the row and the column change on each step.',
  'wrong-start': 'Check the row and the column that you start with.',
  'zero-based': 'Start the count at 1, and end it at n × n.',
  overwrites: 'On every move, wrap round, then test the cell, and break only if it is taken.',
  'wrong-wrap': 'Wrap both indexes with (index + n) % n, and then test the cell.',
};

type Situation = keyof typeof situations | 'start' | 'end';
type Wrong = { value: number; situation: Situation; belongs: Place; move: Offset; isSure: boolean };

type Moves = { step: Offset; breakMove: Offset };

export const NAMES: Partial<Record<MethodId, string>> = { merzirac: 'Siamese' };

const EVEN_METHODS = {
  'doubly-even': 'the doubly even method',
  strachey: "Strachey's method",
  lux: 'the LUX method',
};

const rule = ({ step, breakMove }: Moves) => `step ${move(step)}; if taken, ${move(breakMove)}`;

const from = (offset: Offset, what: number) =>
  offset[0] === 1 && offset[1] === 0 ? `below ${what}` : `${move(offset)} from ${what}`;

export const diagnosing = {
  orientations,
  situations,
  bugs,
  fixes,
  wrecks,
  wreckFixes: {
    'one-number':
      'Check that each turn of your loop writes its count into one cell, and that you print each cell.',
    misnumbered: 'Check the number that you write into a cell: it may be a row, a column or a wrong formula.',
    'leftover-memory': 'Set every cell to 0 before the walk starts, or free cells will seem taken.',
    'one-cell': 'Check that the row and the column really change on that move.',
  },
  stages,
  stageFixes,
  name: (known: { method: MethodId; orientation: keyof typeof orientations } | undefined, moves: Moves) =>
    known
      ? `the ${NAMES[known.method] ?? known.method} walk${orientations[known.orientation]}`
      : `a walk (${rule(moves)})`,
  right: (name: string, start: Place, moves: Moves | undefined) =>
    `Made by ${name} from ${cell(start)}${moves ? `: ${rule(moves)}` : ''}.`,
  finding(name: string, { value, belongs, move: offset, situation, isSure }: Wrong): string {
    if (situation === 'end') return `This follows ${name} to its end, but then goes on past ${value - 1}.`;
    if (value === 1) return `In ${name}, 1 belongs in ${cell(belongs)}.`;
    const [starts, follows] = isSure ? ['starts', 'follows'] : ['seems to start', 'seems to follow'];
    const opening =
      value === 2 ? `This ${starts} like ${name}` : `This ${follows} ${name} up to ${value - 1}`;
    return `${opening}, but ${value} belongs ${from(offset, value - 1)}, in ${cell(belongs)}.`;
  },
  fromZero: (name: string) => `This follows ${name}, but its count is one behind.`,
  lookAt(value: number, situation: Situation, isFirst: boolean): string {
    if (situation === 'start') return 'Look at how your program places its first number.';
    if (situation === 'end') return 'Look at the test that ends your loop.';
    return `${value} is ${isFirst ? 'the first' : 'a'} ${situations[situation]}, so look at what your program does then.`;
  },
  lacksLast: (value: number) => `Only ${value} is missing, so check that your loop includes n × n.`,
  stops: (value: number) =>
    `Nothing from ${value} on is there: the program stopped, crashed or left the square.`,
  covered: (first: number, last: number) =>
    `Later numbers cover some cells, so the first wrong number could be any from ${first} to ${last}.`,
  printedBy: ([first, second]: readonly string[]) =>
    `A program that ${first} prints exactly this${second ? `, and so does one that ${second}` : ''}.`,
  put: (value: number, at: Place) => `Your ${value} is in ${cell(at)}.`,
  askForOrder5: 'Order 3 hides many bugs, so check your output for order 5 too.',
  ifProgram: 'If a program printed this:',
  nearMethod: (method: keyof typeof EVEN_METHODS, fault: string) =>
    `This follows ${EVEN_METHODS[method]}, but ${fault}.`,
  wrongCells: (count: number, first: Place) =>
    `That affects ${counted(count, 'cell')}, from ${cell(first)} on.`,
  joined: (sentences: readonly string[]) => sentences.join(' '),
  cross: '× where you put it',
  caption: (value: number) => `where ${value} belongs`,
  picture: (value: number) => `The walk up to ${value}, with an arrow to where it belongs.`,
  stageCaption: 'the cells to look at',
  marked: 'Your square, with the cells that went wrong marked.',
};

export const differences = {
  line: ({ expected, got }: { expected: string; got: string }) => {
    const [wanted, found] = excerpts(expected, got);
    return `it differs.\nexpected ${wanted}\n     got ${found}`;
  },
  'not-a-number': ({ got, n }: { got: string; n: number }) =>
    `${quote(got)} stands where a number of the square of order ${n} should.`,
  'not-normal': ({ n }: { n: number }) => `the square of order ${n} is not a magic square of 1 to ${n * n}.`,
  'ends-early': ({ n }: { n: number }) => `the output ends before the square of order ${n} does.`,
  extra: ({ got }: { got: string }) => `${quote(got)} follows the last square.`,
  trailing: 'nothing may follow the last square, not even a blank line.',
};

export const judging = {
  verdicts: { accepted: 'Accepted', presentation: 'Presentation error', wrong: 'Wrong answer' },
  at: (line: number, difference: string) => `Line ${line}: ${difference}`,
};

/** What the Sicily judge would refuse in a paste, besides its numbers. */
export const layoutFaults = {
  'header-sum': ({ sum, n, constant }: { sum: number; n: number; constant: number }) =>
    `The header says sum=${sum}, but order ${n} has the sum ${constant}. Print n × (n × n + 1) / 2.`,
  'header-spacing': ({ header }: { header: string }) => `The judge wants the header exactly as "${header}".`,
  padding: ({ row, width }: { row: number; width: number }) =>
    `The padding of row ${row} is wrong for the judge. Print each number, the first too, as one space and then right-aligned in ${counted(width, 'character')}, with nothing after the last.`,
  gap: 'The judge wants exactly one blank line before this header.',
};
