import { Mistake } from '@magic-square/core/errors';
import type { Grid } from '@magic-square/core/grid';
import type { TextFormat } from '@magic-square/core/text';
import { betweenSquares, format, readQuestion } from '@magic-square/core/text';
import type { Axis } from '@magic-square/core/transform';
import { complement, multiply, reflect, rotate, standardise } from '@magic-square/core/transform';
import { ignoredText } from '@magic-square/core/understood';
import { readFrom, writeTo } from '../io.js';
import { words } from '../language.js';

interface Options {
  readonly turns?: number;
  readonly axis?: Axis;
  readonly format?: TextFormat;
}

const OPERATIONS = {
  rotate: (grids: Grid[], { turns }: Options) => grids.map((grid) => rotate(grid, turns)),
  reflect: (grids: Grid[], { axis }: Options) => grids.map((grid) => reflect(grid, axis)),
  complement: (grids: Grid[]) => grids.map(complement),
  standardise: (grids: Grid[]) => grids.map(standardise),
  multiply([outer, inner, ...others]: Grid[]) {
    if (outer && inner && others.length === 0) return [multiply(outer, inner)];
    throw new Mistake({ code: 'needs-two-squares', found: inner ? 2 + others.length : 1 });
  },
};

export async function transform(
  operation: keyof typeof OPERATIONS,
  files: readonly string[],
  options: Options,
): Promise<void> {
  if (options.turns !== undefined && operation !== 'rotate')
    throw new Mistake({ code: 'flag-for-other', flag: '--turns', operation: 'rotate' });
  if (options.axis && operation !== 'reflect')
    throw new Mistake({ code: 'flag-for-other', flag: '--axis', operation: 'reflect' });
  const inputs = await Promise.all((files.length > 0 ? files : ['-']).map(readFrom));
  const questions = inputs.flatMap((input) => readQuestion(input));
  if (questions.some(({ expressions }) => expressions.size > 0))
    throw new Mistake({ code: 'letters-in-transform' });
  for (const line of ignoredText(
    questions.flatMap(({ unused }) => unused),
    words,
  ))
    console.error(line);
  const results = OPERATIONS[operation](
    questions.map(({ grid }) => grid),
    options,
  );
  await writeTo(
    undefined,
    results
      .flatMap((table) => [betweenSquares(options.format ?? 'text'), format(table, options.format)])
      .slice(1),
  );
}
