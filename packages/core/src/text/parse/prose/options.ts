// The values of options, which are read as a clause would be, and may hold nothing else.

import type { Requirement } from '@magic-square/words';
import type Fraction from 'fraction.js';
import { Mistake } from '../../../errors.js';
import { blanksOf, type Grid } from '../../../grid.js';
import { plainCharacters } from '../characters.js';
import { readProse } from './clauses.js';
import { numbersToUse } from './conditions.js';
import { means, NO_SQUARE, wordsOf } from './tokens.js';

/** A reading by its name, or a list or a range. */
export function parseNumbers(
  text: string,
  grid: Grid,
  mayRepeat: boolean,
): 'normal' | 'any' | readonly Fraction[] {
  const plain = plainCharacters(text).trim().replace(/\s+/g, ' ');
  const [name, ...others] = wordsOf(plain.slice(0, 100));
  const reading = (['normal', 'any'] as const).find((each) => means(name, each));
  if (reading && others.every((token) => means(token, 'numbers', 'filler'))) return reading;

  const blanks = blanksOf(grid).length;
  const [clause, another] = readProse(plain, { n: grid.n, blanks, letters: [] }).clauses;
  const named = another ? undefined : clause?.statement?.set?.(undefined);
  if (!named?.length) throw new Mistake({ code: 'unreadable-set', text });
  const set = numbersToUse(named, grid, mayRepeat);
  if (set) return set;
  throw new Mistake({ code: 'set-does-not-fit', given: named.length, cells: grid.n ** 2, blanks });
}

export function parseRequirements(text: string): Requirement[] {
  const { clauses } = readProse(plainCharacters(text), NO_SQUARE);
  const isPure = wordsOf(plainCharacters(text).slice(0, 200)).every((token) => token.meanings.length > 0);
  const named = clauses.map(({ statement }) =>
    statement?.skipsDiagonals ? [] : (statement?.requirements ?? []),
  );
  if (!isPure || named.length === 0 || named.some(({ length }) => length === 0))
    throw new Mistake({ code: 'not-a-requirement', text });
  return named.flat();
}
