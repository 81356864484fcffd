import { Mistake } from '../../errors.js';
import { type LocaleOption, speaking } from '../../locale.js';
import type { ParsedGrid } from '../../problem.js';
import { readQuestion } from './question.js';

/**
 * Reads one square as people paste it or save it. Blanks (`_`, `?`, `.`, a letter, an empty cell) become `null`.
 * What the text round it asks goes with it, to `check` and `solve`.
 */
export function parse(input: string | Uint8Array, options: LocaleOption = {}): ParsedGrid {
  const { grid, ...setting } = speaking(options, () => {
    const [problem, another] = readQuestion(input);
    if (another) throw new Mistake({ code: 'several-squares' });
    return problem;
  });
  const { title, expressions, conditions, demands, assumptions, unused } = setting;
  const { sum, ...others } = conditions;
  const saysMore =
    title ??
    setting.layoutFaults ??
    Object.values(others).find((condition) => condition !== undefined) ??
    [[...expressions], demands, assumptions, unused].some(({ length }) => length > 0);
  return { ...grid, ...(sum !== undefined && { statedSum: sum }), ...(saysMore && { setting }) };
}
