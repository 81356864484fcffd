import type { LineValue } from '../nouns.js';
import { lineValue } from './building.js';
import { difficulties, numberKinds } from './playing.js';

/** Each is given what stands beside the lines. */
const PROOFS = {
  squares: (sum: string) => `; its squares make ${sum}`,
  cubes: (sum: string) => `; its cubes make ${sum}`,
  products: () => '',
  bent: () => ', on the outlined bent diagonal too',
  broken: () => ', on the outlined broken diagonal too',
  opposite: () => '; opposite cells, as outlined, all have one total',
};

export const pictures = {
  sum: (sum: bigint | string) => `sum ${sum}`,
  lines: (lines: LineValue, proof: keyof typeof PROOFS | undefined, margin = '') =>
    `${lineValue(lines)}${proof ? PROOFS[proof](margin) : ''}`,
  cube: (n: number) => `${n} × ${n} × ${n} cube`,
  layer: (number: number) => `layer ${number}`,
  lesson: (n: number, method: string, fails: boolean) => `${n} × ${n} ${method}${fails ? ', FAILS' : ''}`,
  step: (number: number, of: number) => `step ${number} of ${of}`,
  rule: (rule: string) => `${rule}.`,
};

type Kind = { n: number; difficulty: keyof typeof difficulties; numbers: keyof typeof numberKinds };

export const sheet = {
  title: 'Magic squares',
  keyTitle: 'Answer key',
  name: 'Name: ______________________',
  instructions:
    'Fill the empty cells so that every row, every column and both diagonals have the same sum. Each puzzle has one solution.',
  keyInstructions: (seed: number) =>
    `The shaded cells are the answers. Seed ${seed} makes this worksheet again.`,
  sum: 'Sum:',
  footer: ({ n, difficulty, numbers }: Kind, page: number, pages: number) =>
    `${n} × ${n}, ${difficulties[difficulty]}, ${numberKinds[numbers]}. Page ${page} of ${pages}`,
};
