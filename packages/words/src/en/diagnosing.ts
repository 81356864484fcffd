import { excerpts, quote } from '../notation.js';
import type { Offset, Place, WalkChange } from '../nouns.js';
import { walkChange } from './building.js';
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

const wrapFaults = {
  clamps: 'Your program stops at the edge instead of wrapping round.',
  absolute: 'Your program takes the absolute value of a negative index instead of wrapping round.',
  'off-by-one': 'Your program wraps round one cell off.',
  overshoots: 'Your program goes one cell past the edge before it wraps round, as a test of index > n does.',
  resets: 'Your program jumps to the far edge, however far past this one the move went.',
  'corner-untested': 'At the corner, your program wraps round without testing whether that cell is free.',
  'edge-untested': 'After wrapping round, your program does not test whether that cell is free.',
  'edge-breaks': 'Your program takes the break at an edge instead of wrapping round.',
};

type Moves = { step: Offset; breakMove: Offset };
type Program = { n: number; walk: Moves; fix: WalkChange; fault: keyof typeof wrapFaults | undefined };

const advice = {
  'break-from-blocked-cell': (_: Program) =>
    'Keep the old row and column until you know that the next cell is free.',
  'wrong-start': (_: Program) => 'The moves are right, but they do not work from every cell.',
  'wrong-break': ({ walk, fix }: Program) =>
    `Your program breaks ${move(walk.breakMove)}. Make it ${walkChange(fix)}.`,
  'wrong-step': ({ walk, fix }: Program) =>
    `Your program steps ${move(walk.step)}. Make it ${walkChange(fix)}.`,
  'wrong-wrap': ({ fault = 'off-by-one' }: Program) =>
    `${wrapFaults[fault]} Wrap both indexes with (index + n) % n, and then test the cell.`,
  overwrites: (_: Program) =>
    'Your program never tests whether the next cell is filled. Test it, and take the break if it is.',
  'stopped-early': ({ n }: Program) =>
    `Your loop ends too soon. Run it up to and including n × n = ${n * n}.`,
  'zero-based': (_: Program) => 'Start the count at 1, and end it at n × n.',
  slip: (_: Program) => 'Look at what happens on that move.',
};

type Wrong = { value: number; at: Place | undefined; belongs: Place; move: Offset };

export const NAMES: Partial<Record<MethodId, string>> = { merzirac: 'Siamese' };

const rule = ({ step, breakMove }: Moves) => `step ${move(step)}; if taken, ${move(breakMove)}`;

const from = (offset: Offset, what: string | number) =>
  offset[0] === 1 && offset[1] === 0 ? `below ${what}` : `${move(offset)} from ${what}`;

export const diagnosing = {
  orientations,
  wrapFaults,
  advice,
  name: (known: { method: MethodId; orientation: keyof typeof orientations } | undefined, moves: Moves) =>
    known
      ? `the ${NAMES[known.method] ?? known.method} walk${orientations[known.orientation]}`
      : `a walk (${rule(moves)})`,
  right: (name: string, start: Place, moves: Moves | undefined) =>
    `Made by ${name} from ${cell(start)}${moves ? `: ${rule(moves)}` : ''}.`,
  finding(cause: keyof typeof advice, name: string, { value, at, belongs, move: offset }: Wrong): string {
    if (cause === 'zero-based') return `This follows ${name}, but counts from 0.`;
    const opening = value > 2 ? `This follows ${name} up to ${value - 1}.` : `This is meant to be ${name}.`;
    const place = value === 1 ? `in ${cell(belongs)}` : `${from(offset, value - 1)}, in ${cell(belongs)}`;
    if (!at) return `${opening} The ${value} is missing. It belongs ${place}.`;
    const put =
      cause === 'break-from-blocked-cell'
        ? `${from(offset, 'the blocked cell')}, in ${cell(at)}`
        : `in ${cell(at)}`;
    return `${opening} You put ${value} ${put}, but it belongs ${place}.`;
  },
  cross: '× where you put it',
  caption: (value: number) => `where ${value} belongs`,
  picture: (value: number) => `The walk up to ${value}, with an arrow to where it belongs.`,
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
