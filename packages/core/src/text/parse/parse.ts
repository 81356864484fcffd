import { Mistake } from '../../errors.js';
import type { Grid } from '../../grid.js';
import { serialisable } from '../../json.js';
import { type LocaleOption, speaking } from '../../locale.js';
import { type Question, questionAbout } from '../../question.js';
import { parseTarget } from './number.js';
import { readQuestion } from './question.js';

/** The form in which the library hands out a question, so that `check` and `solve` answer what was pasted. */
export interface ParsedGrid extends Grid {
  /** For `check` and `solve` only. Its fields may change. */
  readonly setting?: Omit<Question, 'grid'>;
}

/**
 * Reads one square as people paste it or save it. Blanks (`_`, `?`, `.`, a letter, an empty cell) become `null`.
 * What the text round it asks goes with it, to `check` and `solve`.
 */
export function parse(input: string | Uint8Array, options: LocaleOption = {}): ParsedGrid {
  const { grid, ...asked } = speaking(options, () => {
    const [question, another] = readQuestion(input);
    if (another) throw new Mistake({ code: 'several-squares' });
    return question;
  });
  const statedSum = asked.operation === 'sum' ? asked.target?.written : undefined;
  const setting = statedSum ? { ...asked, target: undefined } : asked;
  return serialisable({
    ...grid,
    ...(statedSum && { statedSum }),
    ...(saysAnything(setting) && { setting }),
  });
}

function saysAnything(setting: Omit<Question, 'grid'>): boolean {
  const { operation, title, target, numbers, expressions, mayRepeat, hasDiagonals, sources, ...lists } =
    setting;
  const hasEntries =
    expressions.size > 0 || Object.values(lists).some((list) => Array.isArray(list) && list.length > 0);
  return hasEntries || operation === 'product' || !hasDiagonals || Boolean(title ?? target ?? numbers);
}

export function questionOf({ setting, ...grid }: ParsedGrid): Question {
  const question = { ...questionAbout(grid), ...setting };
  if (grid.statedSum === undefined || question.operation === 'product') return question;
  return { ...question, target: parseTarget(grid.statedSum, 'sum') };
}
