import type { LineName, Offset, Place } from '../nouns.js';
import { type MethodId, methods } from './methods.js';
import { and, cell, isOne, legs, line, move, or } from './phrases.js';

/** In reading order. */
const CORNERS = ['top left', 'top right', 'bottom left', 'bottom right'];

const BLOCK_MOVES = {
  stage: 'Start in the top middle block',
  step: 'Go one block up and to the right',
  wrap: 'Wrap round the edge, up and to the right',
  break: 'The next block is taken, so go down one',
};

const going = (step: Offset) =>
  step[0] === -1 && step[1] === 1 ? 'up and to the right' : and(legs(step)) || 'nowhere';
const wrapping = (wraps: boolean) => (wraps ? ', wrapping round the edge' : '');

function ringPattern(order: number): string {
  if (order % 2 === 1) {
    return 'bottom and right in turn, then top right corner, left side and top left corner, then top and left in turn';
  }
  const fours = order > 6 ? ', then fours, the outer two facing the inner two' : '';
  return `${order % 4 === 0 ? 'six' : 'ten'} in a fixed pattern that balances its sides${fours}`;
}

type Span = { order: number; from: number; to: number };

/** The steps of a walk. Quiz rounds store them, so their codes and fields never change. */
const walkSteps = {
  'walk-start': ({ at }: { at: Place }) => `Start with 1 in ${cell(at)}.`,
  'walk-step': ({ value, step }: { value: number; step: Offset }) =>
    `${value} goes ${going(step)} from ${value - 1}.`,
  'walk-wrap': ({ value, step, at }: { value: number; step: Offset; at: Place }) =>
    `Going ${going(step)} from ${value - 1} leaves the square, so ${value} wraps round to ${cell(at)}.`,
  'walk-break': (taken: {
    value: number;
    step: Offset;
    blocker: number;
    breakMove: Offset;
    wraps: boolean;
  }) => {
    const { value, step, blocker, breakMove, wraps } = taken;
    const where = breakMove[0] === 1 && breakMove[1] === 0 ? 'below' : `${move(breakMove)} from`;
    return `The cell ${going(step)} is taken by ${blocker}, so ${value} goes ${where} ${value - 1}${wrapping(wraps)}.`;
  },
};

/** What each step of a construction says. */
export const lessons = {
  ...walkSteps,
  'walk-starts': ({ at, works, starts }: { at: Place; works: boolean; starts: readonly Place[] }) => {
    const listed = starts.length <= 7 ? `: ${or(starts.map(({ row, column }) => `(${row},${column})`))}` : '';
    const which = isOne(starts.length) ? 'the outlined cell' : `the ${starts.length} outlined cells`;
    return `Start with 1 in ${cell(at)}${works ? '.' : ', which will fail.'} The diagonals come out right only from ${which}${listed}.`;
  },
  'walk-stuck': ({ value, blocker, replaces }: { value: number; blocker: number; replaces: number }) =>
    `The walk fails at ${value}: the step leads to ${blocker} and the break to ${replaces}, so it has nowhere to go.`,
  'walk-misses': ({ sum, misses }: { sum: number; misses: readonly { line: LineName; sum: string }[] }) =>
    `The square is full, but not magic. Every line should have ${sum}, and ${and([...misses.slice(0, 2).map((miss) => `${line(miss.line)} has ${miss.sum}`), ...(misses.length > 2 ? [`${misses.length - 2} more miss`] : [])])}.`,

  'diamond-start': ({ value, diagonal, at }: { value: number; diagonal: number; at: Place }) =>
    `The odd number ${value} starts diagonal ${diagonal} of the diamond, in ${cell(at)}.`,
  'diamond-step': ({
    value,
    from,
    wraps,
    carries,
  }: {
    value: number;
    from: number;
    wraps: boolean;
    carries?: number;
  }) =>
    `${carries ? `Even numbers carry diagonal ${carries} on, so ` : ''}${value} goes up and to the right from ${from}${wrapping(wraps)}.`,

  'count-along': ({ row, from, to }: { row: number; from: number; to: number }) =>
    `Count ${from} to ${to} along row ${row}.`,
  'mark-diagonals': ({ n }: { n: number }) =>
    `Mark both diagonals of ${n === 4 ? 'the square' : 'every 4×4 block'}.`,
  complement: ({ value, pair }: { value: number; pair: number }) =>
    `Complement the marked ${value} to ${pair} - ${value} = ${pair - value}, and ${pair - value} to ${value}.`,

  'tile-quarter': ({ corner, order }: { corner: number; order: number }) =>
    `Tile the ${CORNERS[corner]} quarter with the merzirac square of order ${order}.`,
  'lift-quarter': ({ corner, by }: { corner: number; by: number }) =>
    `Add ${by} to every number in the ${CORNERS[corner]} quarter.`,
  'swap-rows': ({ rows, columns, shifted }: { rows: number[]; columns: number[]; shifted: boolean }) =>
    `Swap rows ${and(rows)} in ${isOne(columns.length) ? 'column' : 'columns'} ${and(columns)}${shifted ? ', starting one further right in this middle row' : ''}.`,

  'label-blocks': ({ hasX }: { hasX: boolean }) =>
    `Label the 2×2 blocks L down to the middle row, ${hasX ? 'one row of U, then X' : 'then one row of U'}, and swap the middle L with the U below it.`,
  'fill-letter': (block: {
    reachedBy: keyof typeof BLOCK_MOVES;
    from: number;
    letter: string;
    corners: number[];
  }) =>
    `${BLOCK_MOVES[block.reachedBy]}, and write ${block.from} to ${block.from + 3} as ${block.letter === 'U' ? 'a' : 'an'} ${block.letter}: ${block.corners.map((corner) => CORNERS[corner]).join(', ')}.`,

  'write-multiples': ({ n }: { n: number }) =>
    `Write the multiples of ${n} from 0 along row 1, with the right half running backwards.`,
  'exchange-halves': ({ row }: { row: number }) =>
    `Row ${row} is row ${row - 1} with its two halves exchanged.`,
  'add-down': ({ column, amounts }: { column: number; amounts: number[] }) =>
    `Down column ${column}, add ${and(amounts)}.`,

  'make-core': ({ order, from, to }: Span) =>
    `Make a magic core of order ${order} from the middle numbers, ${from} to ${to}.`,
  'start-ring': ({ order, from, to }: Span) => `The next ring takes ${from} to ${to}: ${ringPattern(order)}.`,
  'place-pair': ({ value, at, pair }: { value: number; at: Place; pair: number }) =>
    `${value} goes in ${cell(at)}, and ${pair} - ${value} = ${pair - value} opposite it.`,

  'number-blocks': ({ side, order }: { side: number; order: number }) =>
    `Cut the square into ${side}×${side} blocks, and number them as a magic square of order ${order}.`,
  'first-block': ({ side }: { side: number }) => `Fill block 1 with a magic square of order ${side}.`,
  'next-block': ({ block, by }: { block: number; by: number }) =>
    `Block ${block} is block ${block - 1} with ${by} added to every number.`,

  'promise-normal': ({ n, sum }: { n: number; sum: number }) =>
    `There is no rule to follow by hand, but the square guarantees that it holds 1 to ${n * n} once each, and every row, column and diagonal sums to ${sum}.`,
  'promise-pandiagonal': ({ sum }: { sum: number }) =>
    `There is no rule to follow by hand, but the square guarantees that every row, column and diagonal sums to ${sum}, even the diagonals that wrap round the edges.`,

  'promise-kind': ({ method, sum }: { method: MethodId; sum: number }) =>
    `There is no rule to follow by hand, but every line sums to ${sum}. ${methods[method].rule}.`,

  finished: ({ sum }: { sum: bigint }) => `Every row, column and diagonal sums to ${sum}.`,
};
