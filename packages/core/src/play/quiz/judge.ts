import { Mistake } from '../../errors.js';
import { fractionText } from '../../grid.js';
import { withDecimalCommas } from '../../text/decimal-comma.js';
import { parseNumber } from '../../text/parse/number.js';
import { inFigures } from '../../text/parse/spoken.js';
import type { Slip } from '../slips.js';
import { numberSlip } from '../slips.js';
import type { QuizFact, QuizQuestion } from './question.js';
import { verbatim } from './question.js';

export type GivenAnswer = { readonly option: number } | { readonly typed: string };

export interface Verdict {
  readonly response: QuizFact | null;
  /** `null` for a right answer. */
  readonly slip: Slip | null;
}

export const isSameFact = (a: QuizFact | null, b: QuizFact | null) => JSON.stringify(a) === JSON.stringify(b);

/** A typed answer counts by its value, so 7, 7.0, +7 and 14/2 are one. Refuses what is not a number. */
function responseTo({ options }: QuizQuestion, given: GivenAnswer): QuizFact {
  if ('typed' in given) return verbatim(fractionText(parseNumber(inFigures(given.typed), 'answer'), true));
  if (given.option >= options.length) throw new Mistake({ code: 'stale-button' });
  return options[given.option];
}

const asTyped = (response: QuizFact, given: GivenAnswer) =>
  response.code === 'verbatim' && 'typed' in given && /,\d+\s*$/.test(given.typed)
    ? verbatim(withDecimalCommas(response.text))
    : response;

const wholeNumberIn = (fact: QuizFact) =>
  fact.code === 'verbatim' && /^-?\d+$/.test(fact.text) ? Number(fact.text) : Number.NaN;

export function judge(question: QuizQuestion, given: GivenAnswer): Verdict & { readonly response: QuizFact } {
  const { answer, traps = [] } = question;
  const response = responseTo(question, given);
  if (isSameFact(response, answer)) return { response, slip: null };
  const slips = [
    ...traps.filter(([trap]) => isSameFact(trap, response)).map(([, slip]) => slip),
    numberSlip(wholeNumberIn(response), wholeNumberIn(answer)),
  ];
  // Of several slips that give the same number, a lost minus sign is the likeliest.
  return { response: asTyped(response, given), slip: slips.includes('sign') ? 'sign' : slips[0] };
}
