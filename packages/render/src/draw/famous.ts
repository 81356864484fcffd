import type { FamousSquare } from '@magic-square/core/famous';
import { byKind, cellsOf, type Line, linesOf } from '@magic-square/core/lines';
import { groupOf } from '@magic-square/core/patterns';
import { total } from '@magic-square/core/square';
import type { Words } from '@magic-square/words';
import { type Scene, widened } from '../scene.js';
import { addition } from './addition.js';
import { brokenDiagonal } from './proof.js';
import { drawSquare } from './square.js';

interface Marked {
  readonly what: Parameters<Words['pictures']['marked']>[0];
  readonly cells: readonly number[];
}

/** What a square is known for: some cells that reach its sum, and how their numbers are to be seen. */
interface Fame {
  marked(n: number): Marked;
  /** It is magic in this power of its numbers too. */
  readonly power?: 2 | 3;
  readonly isOfSquares?: true;
}

const along = (n: number, line: Line): Marked => ({ what: line, cells: cellsOf(n, line) });
const topRow = (n: number) => along(n, linesOf(n)[0]);
const bottomRow = (n: number) => along(n, linesOf(n)[n - 1]);
const diagonal = (n: number) => along(n, byKind(linesOf(n)).diagonals[0]);
const broken = (n: number): Marked => ({ what: 'broken', cells: brokenDiagonal(n) });
const bent = (n: number): Marked => ({ what: 'bent', cells: groupOf(n, 'bent-diagonals', 0) });

const FAME: Record<FamousSquare['id'], Fame> = {
  'lo-shu': { marked: diagonal },
  durer: { marked: bottomRow },
  khajuraho: { marked: broken },
  'sagrada-familia': { marked: topRow },
  varahamihira: { marked: broken },
  nagarjuniya: { marked: broken },
  ramanujan: { marked: topRow },
  franklin: { marked: bent },
  pfeffermann: { marked: topRow, power: 2 },
  trump: { marked: topRow, power: 3 },
  parker: { marked: diagonal, isOfSquares: true },
  euler: { marked: topRow, isOfSquares: true },
  'agrippa-saturn': { marked: diagonal },
  'agrippa-jupiter': { marked: diagonal },
  'agrippa-mars': { marked: diagonal },
  'agrippa-sun': { marked: diagonal },
  'agrippa-venus': { marked: diagonal },
  'agrippa-mercury': { marked: diagonal },
  'agrippa-moon': { marked: diagonal },
};

const EXPONENTS = { 1: '', 2: '²', 3: '³' };
const MOST_TERMS = 9;
/** It shares a phone's screen with its story, but a larger square needs more of the width for its digits. */
const aspectFor = (n: number) => (n <= 7 ? 4 / 3 : n <= 9 ? 5 / 4 : 1);

/** It marks what the square is known for, and `detail` adds that up. As a caption it would be too small to read. */
export function drawFamous({ id, grid }: FamousSquare, words: Words): { scene: Scene; detail: string } {
  const { n } = grid;
  const { marked, power = 1, isOfSquares } = FAME[id];
  const { what, cells } = marked(n);
  const numbersIn = (group: readonly number[]) => group.map((cell) => Number(grid.cells[cell]));
  const sumOf = (group: readonly number[]) => total(numbersIn(group).map((value) => value ** power));
  const terms = numbersIn(cells).map((value) =>
    isOfSquares ? `${Math.sqrt(value)}²` : `${value}${EXPONENTS[power]}`,
  );
  const detail = words.pictures.marked(what, addition(terms, sumOf(cells), MOST_TERMS));
  const scene = drawSquare(grid, {
    caption: { title: words.famous[id].name, detail: '' },
    cells,
    margins: linesOf(n).map((line) => `${sumOf(cellsOf(n, line))}`),
    failingSums: linesOf(n).filter((line) => sumOf(cellsOf(n, line)) !== sumOf(cells)),
  });
  return { scene: widened(scene, aspectFor(n)), detail };
}
