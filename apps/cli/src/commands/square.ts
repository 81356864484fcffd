import type { BuiltSquare, SquareRequest } from '@magic-square/core/construct';
import {
  buildSquares,
  DIRECTIONS,
  FailingWalk,
  formatBuilt,
  MAX_EXPLAINED_ORDER,
  refuseOtherOptions,
  ruleOf,
  shortfall,
} from '@magic-square/core/construct';
import { Mistake, resultOrMistake } from '@magic-square/core/errors';
import type { TextFormat } from '@magic-square/core/text';
import { betweenSquares, formatFixed, TEXT_FORMATS } from '@magic-square/core/text';
import { STYLES, type Style, THEME_NAMES, type ThemeName } from '@magic-square/render/choices';
import { formatOf } from '../arguments.js';
import { writeTo } from '../io.js';
import { asFlag, worded, words } from '../language.js';

export const FORMATS = [...TEXT_FORMATS, 'png', 'svg'] as const;
type Format = (typeof FORMATS)[number];

interface Options extends Omit<SquareRequest, 'n' | 'method'> {
  readonly format?: Format;
  readonly out?: string;
  readonly width?: number;
  readonly style?: Style;
  readonly theme?: ThemeName;
}

export async function printSquares(n: number, method: string, options: Options): Promise<void> {
  const { out, width } = options;
  refuseOtherOptions(
    method,
    { format: FORMATS, style: STYLES, theme: THEME_NAMES, direction: DIRECTIONS },
    asFlag,
  );
  const format = options.format ?? formatOf(out, FORMATS);
  const isPicture = format === 'png' || format === 'svg';
  if (!isPicture && (options.style || options.theme)) throw new Mistake({ code: 'style-without-picture' });
  if (width !== undefined && format !== 'text') throw new Mistake({ code: 'width-without-text', format });
  const request = { ...options, n, method };
  const squares = resultOrMistake(() => buildSquares(request));
  if (squares instanceof FailingWalk && n <= MAX_EXPLAINED_ORDER)
    throw new Mistake({ code: 'see-it-fail', problem: worded(squares) });
  if (squares instanceof Mistake) throw squares;
  const found = isPicture ? await draw(squares, format, options) : await write(squares, format, options);
  const note = shortfall(request, found, words);
  if (note) console.error(note);
}

async function write(
  squares: Iterable<BuiltSquare>,
  format: TextFormat,
  { out, width, seed }: Options,
): Promise<number> {
  let found = 0;
  function* parts() {
    for (const built of squares) {
      const bytes = width === undefined ? formatBuilt(built, format) : formatFixed(built.square, width);
      if (found++ > 0) yield betweenSquares(format);
      else if (format !== 'json') mention(built, seed);
      yield bytes;
    }
  }
  // The first square is made before the file is opened, so that a refusal does not empty it.
  const all = parts();
  const first = all.next().value ?? '';
  await writeTo(out, concat(first, all));
  return found;
}

function* concat<T>(first: T, rest: Iterable<T>): Generator<T> {
  yield first;
  yield* rest;
}

async function draw(
  squares: Iterable<BuiltSquare>,
  format: 'png' | 'svg',
  options: Options,
): Promise<number> {
  const { out, count = 1, style = 'plain', theme, seed } = options;
  if (out === undefined && (count > 1 || (format === 'png' && process.stdout.isTTY))) {
    throw new Mistake({ code: 'picture-without-file', format });
  }
  const { drawBuilt, toPng, toSvg } = await import('@magic-square/render');
  let found = 0;
  for (const built of squares) {
    if (found++ === 0) mention(built, seed);
    const file = count > 1 ? out?.replace(/(\.\w+)?$/, `-${found}$1`) : out;
    await writeTo(file, [(format === 'png' ? toPng : toSvg)(drawBuilt(built, style, words, { theme }))]);
  }
  return found;
}

/** The seed is for a person at a terminal only, so that scripts see nothing but the square. */
function mention(built: BuiltSquare, givenSeed: number | undefined): void {
  const { seed, adjusted } = built;
  if (adjusted) console.error(words.bot.magic.rule(ruleOf([built], words)));
  if (seed !== undefined && givenSeed === undefined && process.stderr.isTTY)
    console.error(words.cli.square.repeat(seed));
}
