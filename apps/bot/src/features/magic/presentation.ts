import type { BuiltSquare } from '@magic-square/core/construct';
import { buildSquares, formatBuilt, ruleOf, shortfall } from '@magic-square/core/construct';
import { sumTexts, widestCell } from '@magic-square/core/grid';
import { byKind } from '@magic-square/core/lines';
import type { TextFormat } from '@magic-square/core/text';
import { betweenSquares, extensionOf, formatText } from '@magic-square/core/text';
import { drawBuilt, showsDigits, toSvg } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import type { Offered } from '../../discord/files.js';
import { codeBlock, lines, MAX_CONTENT, subtext } from '../../discord/message.js';
import { altText, pictureFile } from '../picture.js';
import { headingOf } from '../square-choice.js';
import type { MagicState } from './state.js';
import { leastTextBytes } from './state.js';

/** A wider code block wraps on some phones. */
const PHONE_COLUMNS = 28;
export const LARGEST_TEXT_BY_DEFAULT = 9;

/** The squares of one reply, and the ways to present them. */
export class Presentation {
  readonly #state: MagicState;
  readonly #words: Words;
  readonly #squares: readonly BuiltSquare[];
  readonly first: BuiltSquare;
  readonly #shortfall: string | undefined;

  constructor(state: MagicState, words: Words) {
    const [first, ...rest] = buildSquares(state);
    if (!first) throw new Error('A valid request gave no square');
    this.#state = state;
    this.#words = words;
    this.first = first;
    this.#squares = [first, ...rest];
    this.#shortfall = shortfall(state, this.#squares.length, words);
  }

  get fitsPhone(): boolean {
    const { n } = this.#state;
    return (
      n <= LARGEST_TEXT_BY_DEFAULT &&
      this.#squares.every(({ square }) => n * (widestCell(square) + 1) - 1 <= PHONE_COLUMNS)
    );
  }

  /** The whole reply as code blocks, or nothing if they do not fit. The rule gives way before a square does. */
  asText(notes: readonly string[] = []): string | undefined {
    if (2 * this.#state.n ** 2 > MAX_CONTENT) return undefined;
    const compose = (withRule: boolean, everySum: boolean) => {
      const blocks = this.#squares.map((built) =>
        lines(
          this.#origin(built),
          codeBlock(formatText(built.square)),
          this.#state.sums && this.#sums(built, everySum),
        ),
      );
      const content = lines(
        headingOf(this.first, this.#words),
        withRule && this.#rule(),
        ...blocks,
        ...this.#small(notes),
      );
      return content.length <= MAX_CONTENT ? content : undefined;
    };
    return compose(true, true) ?? compose(true, false) ?? compose(false, false);
  }

  /** The words that go with attachments. */
  caption(notes: readonly string[], sumsDrawn: boolean): string {
    const sums = this.#state.sums && !sumsDrawn && this.#sums(this.first, false);
    return lines(
      headingOf(this.first, this.#words),
      this.#rule(),
      ...this.#squares.map((built) => this.#origin(built)),
      sums,
      ...this.#small(notes),
    );
  }

  get hasDigits(): boolean {
    return showsDigits(this.first.square);
  }

  textFile(format: TextFormat): Offered {
    const name = this.#fileName() + extensionOf(format);
    const leastBytes = leastTextBytes({ ...this.#state, count: this.count });
    return (mostBytes) => {
      if (leastBytes > mostBytes) return { name, leastBytes };
      const gap = Buffer.from(betweenSquares(format));
      const parts = this.#squares.flatMap((built) => [gap, formatBuilt(built, format)]).slice(1);
      return { name, data: (parts.length === 1 && parts[0]) || Buffer.concat(parts) };
    };
  }

  pictures(most: number, format: 'png' | 'svg'): Offered[] {
    const words = this.#words;
    const { n, style, theme, sums } = this.#state;
    return this.#squares.slice(0, most).map((built, i) => () => {
      const name = this.#fileName() + (this.#squares.length > 1 ? `-${i + 1}` : '');
      const scene = drawBuilt(built, style, words, { theme, sums });
      const summary = words.bot.magic.picture(n, words.building.title(built), built.lines, this.hasDigits);
      return format === 'svg'
        ? { name: `${name}.svg`, data: toSvg(scene) }
        : pictureFile(name, scene, altText(summary, built.square, words));
    });
  }

  get count(): number {
    return this.#squares.length;
  }

  #fileName(): string {
    return this.#words.bot.files.square(this.#state.n, this.first.method);
  }

  #rule(): string {
    return this.#words.bot.magic.rule(ruleOf(this.#squares, this.#words));
  }

  #origin({ start, direction }: BuiltSquare): string | undefined {
    return start && this.#words.bot.magic.origin(start, direction);
  }

  #small(notes: readonly string[]): string[] {
    return [...(this.#shortfall ? [this.#shortfall] : []), ...notes].map(subtext);
  }

  /** Listed under the block rather than beside it, which would be too wide for a phone. */
  #sums({ square, lines: value }: BuiltSquare, inFull: boolean): string {
    const { sums, allSums } = this.#words.bot.magic;
    return inFull && value.kind === 'sum' ? sums(byKind(sumTexts(square))) : allSums(square.n, value);
  }
}
