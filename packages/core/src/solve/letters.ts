import { bareLetter, constantOf, expressionText, unknownsIn } from '../expression.js';
import { cellText, type FullGrid, fractionText } from '../grid.js';
import { eliminate, equating, forcedValue, isLetter, lettersFrom, type Pivots, reduced } from '../linear.js';
import type { Question } from '../question.js';
import { range } from '../square.js';
import type { Deduction } from './deduce.js';
import { type Argument, linesStep, trickStep } from './letter-steps.js';
import { lineEquation, type Model, simplified } from './model.js';
import { type Pass, pivotsOf } from './result.js';

/** More sets of lines than this, or those of a larger square, are not searched for the shortest argument. */
const MOST_COMBINATIONS = 400;
const LARGEST_ARGUED = 8;

/** Puts in each letter that the lines decide. Those that they leave open stay in the ties. */
export const findLetters: Pass = (start, outOfTime) => {
  const steps: Deduction[] = [];
  let model = start;
  while (model.ties.length > 0) {
    const pivots = pivotsOf(model, outOfTime);
    if ('status' in pivots) return { ...pivots, steps };
    const byAllLines = forcedLetter(model, pivots);
    if (!byAllLines) break;
    const byLines = byFewestLines(model) ?? { ...byAllLines, lines: [] };
    const isShort = [1, 2].includes(byLines.lines.length);
    const found = (isShort ? undefined : trickStep(model)) ?? linesStep(model, byLines);
    steps.push({ fact: found.fact, value: found.value });
    const known = eliminate([equating(found.letter, constantOf(found.value))]) ?? [];
    model = simplified({ ...model, ties: model.ties.map((tie) => reduced(tie, known)) });
  }
  return { model, steps };
};

function forcedLetter({ ties }: Model, pivots: Pivots): Omit<Argument, 'lines'> | undefined {
  for (const letter of unknownsIn(ties).filter(isLetter)) {
    const value = forcedValue(letter, pivots);
    if (value) return { letter, value };
  }
  return undefined;
}

function byFewestLines(model: Model): Argument | undefined {
  if (model.grid.n > LARGEST_ARGUED) return undefined;
  const ties = eliminate(model.ties);
  const equations = model.lines.map((line) => lineEquation(model, line));
  // Sets of lines, by size. Each adds to the queue those that extend it.
  const queue = range(equations.length).map((line) => [line]);
  for (const [tried, used] of queue.entries()) {
    if (tried === MOST_COMBINATIONS) break;
    const found = forcedLetter(
      model,
      eliminate(
        used.map((line) => equations[line]),
        ties,
      ) ?? [],
    );
    if (found) return { ...found, lines: used.map((line) => model.lines[line]) };
    for (let next = used[used.length - 1] + 1; next < equations.length; next++) queue.push([...used, next]);
  }
  return undefined;
}

/** The letters' values in a finished square, and the working for each that only one expression has. */
export function lettersIn(
  solution: FullGrid,
  question: Question,
): { letters: Record<string, string>; steps: Deduction[] } {
  const { expressions } = question;
  const pivots = eliminate(lettersFrom(solution, question)) ?? [];
  const letters: Record<string, string> = {};
  const steps: Deduction[] = [];
  for (const letter of unknownsIn(expressions.values())) {
    const value = forcedValue(letter, pivots);
    if (!value) continue;
    letters[letter] = fractionText(value, solution.decimal);
    const [[cell, expression], another] = [...expressions].filter(([, { terms }]) => terms.has(letter));
    if (
      another ||
      bareLetter(expression) ||
      question.equations.some(({ equation }) => equation.terms.has(letter))
    )
      continue;
    const equation = {
      expression: expressionText(expression, solution.decimal),
      holds: cellText(solution, cell),
    };
    steps.push({ value, fact: { code: 'letter-from-cell', ...equation, letter, value: letters[letter] } });
  }
  return { letters, steps };
}
