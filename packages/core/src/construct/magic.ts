// The library's `magic`, apart from `generate` and `explain`, whose sentences would triple a web page's bundle.

import { localeOf } from '@magic-square/words';
import { BUILDING_MISTAKES } from '@magic-square/words/languages';
import { refusingWith } from '../errors.js';
import type { LocaleOption } from '../locale.js';
import type { Square } from '../square.js';
import { parseMove } from '../text/parse/move.js';
import { parseInteger } from '../text/parse/number.js';
import { normalSquare } from './generate.js';
import type { MethodName, SquareRequest } from './method.js';
import type { Move } from './walk.js';

/** A move may also be in words, such as "up 1, right 1". */
export interface Request extends Omit<SquareRequest, 'step' | 'break' | 'sum'>, LocaleOption {
  readonly step?: Move | string | undefined;
  readonly break?: Move | string | undefined;
  /** A line sum other than the normal constant. */
  readonly sum?: bigint | number | undefined;
}

/** One normal magic square. */
export function magic(
  n: number,
  method?: MethodName,
  options: Pick<Request, 'start' | 'direction' | 'step' | 'break' | 'seed' | 'locale'> = {},
): Square {
  // Passing over it would give a square with another sum than was asked.
  if ('sum' in options && options.sum !== undefined)
    throw new TypeError('magic uses 1 to n². For another sum, use generate.');
  return refusingWith(BUILDING_MISTAKES[localeOf(options.locale ?? '')], () =>
    normalSquare(squareRequestOf({ n, method, ...options })),
  );
}

export function squareRequestOf(request: Request): SquareRequest {
  const read = (move: Request['step']) => (typeof move === 'string' ? parseMove(move) : move);
  const sum = typeof request.sum === 'number' ? parseInteger(`${request.sum}`, 'sum') : request.sum;
  return { ...request, step: read(request.step), break: read(request.break), sum };
}
