import { inLineOrder } from '@magic-square/core/lines';
import { range } from '@magic-square/core/square';
import { type Colour, centredText, type Point, rect, type Shape } from '../scene.js';
import type { Theme } from '../theme.js';
import type { CellLayout } from './cell-layout.js';

/** Line sums round a board: rows on the right, columns below, and each diagonal at its right-hand end. */
export class SumMargins {
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly #sums: readonly string[];
  readonly #gap: number;
  readonly #advance: number;
  readonly #lineHeight: number;
  /** Column sums too wide for their cells take turns on two lines. */
  readonly #tiers: number;

  /** `gap` is kept free round the board, for arrows that leave it. */
  constructor(sums: readonly string[], cell: number, cellAdvance: number, gap: number) {
    this.#gap = gap;
    const characters = sums.reduce((most, sum) => Math.max(most, sum.length), 0);
    const oneTier = Math.floor(cell / (characters + 0.8));
    // A phone shrinks the picture, so beside large digits the sums must be large too.
    const largest = Math.max(18, Math.floor(0.8 * cellAdvance));
    this.#sums = sums;
    this.#tiers = oneTier >= Math.min(9, cellAdvance) ? 1 : 2;
    this.#advance = Math.min(cellAdvance, largest, Math.floor((this.#tiers * cell) / (characters + 0.8)));
    this.#lineHeight = Math.round(this.#advance * 2.4);
    this.right = gap + (characters + 2) * this.#advance;
    this.top = gap + this.#lineHeight;
    this.bottom = gap + this.#lineHeight * this.#tiers + 6;
  }

  /** A failing sum gets a solid badge, so that it stands out without colour too. A `reached` one gets a pale one. */
  shapes(
    board: CellLayout,
    theme: Theme,
    failing: ReadonlySet<number>,
    reached?: ReadonlySet<number>,
  ): Shape[] {
    const advance = this.#advance;
    const places = this.#places(board);
    return this.#sums.flatMap((sum, line) => {
      const [x, y] = places[line];
      const [width, height] = [Math.round((sum.length + 0.6) * advance), 2 * advance];
      const badge = { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
      const written = (colour: Colour, bold: boolean) => centredText(sum, [x, y], { advance, colour, bold });
      if (failing.has(line)) return [rect(badge, theme.warning), written(theme.background, true)];
      if (reached?.has(line)) return [rect(badge, theme.accentFill), written(theme.accent, true)];
      return [written(theme.accent, false)];
    });
  }

  #places(board: CellLayout): Point[] {
    const { n, box } = board;
    const beside = box.x + box.width + (this.right + this.#gap) / 2 + 3;
    const below = (tier: number) => box.y + box.height + this.#gap + 6 + (tier + 0.5) * this.#lineHeight;
    return inLineOrder<Point>({
      rows: range(n).map((row) => [beside, board.centreOf(row * n)[1]]),
      columns: range(n).map((column) => [board.centreOf(column)[0], below((n - column) % this.#tiers)]),
      diagonals: [
        [beside, below(0)],
        [beside, box.y - this.#gap - this.#lineHeight / 2],
      ],
    });
  }
}
