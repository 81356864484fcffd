import Fraction from 'fraction.js';
import { integerGrid, withBlanks } from '../../grid.js';
import { linesThrough } from '../../lines.js';
import { completeLine, deduce, oneGap, oneGapAt } from '../../solve/deduce.js';
import { PartialSquare } from '../../solve/partial-square.js';
import { range } from '../../square.js';
import { isBeginner, isHard, LEVEL_OF } from '../level.js';
import { magicFor, unevenMagicFor } from './numbers.js';
import { type QuestionMaker, verbatim } from './question.js';

/** Easy gives the sum. Medium leaves it to be found. Hard also blocks every line through the wanted cell. */
export const missingNumber: QuestionMaker = (turn) => {
  const { level, random } = turn;
  const { n, values, sum } = isBeginner(level) ? magicFor(turn) : unevenMagicFor(turn);
  const givesSum = level <= LEVEL_OF.easy;
  for (;;) {
    const blanks = random.shuffled(range(n * n)).slice(0, isHard(level) ? 5 : 3);
    const [wanted] = blanks;
    const partial = new PartialSquare(
      withBlanks(integerGrid(n, values), blanks),
      givesSum ? new Fraction(sum) : undefined,
    );
    const direct = linesThrough(n, wanted).some((line) => partial.gapCounts[line] === 1);
    if (direct === isHard(level)) continue;

    // The wanted cell is taken as soon as it can be, to keep the working short.
    const working = [];
    for (const step of deduce(partial, [oneGapAt(wanted), oneGap, completeLine])) {
      working.push(step.fact);
      if (step.cell === wanted) break;
    }
    if (partial.blanks.has(wanted)) continue;

    const shown = (cell: number) => (cell === wanted ? '?' : blanks.includes(cell) ? '_' : `${values[cell]}`);
    return {
      prompt: { code: 'ask-missing', ...(givesSum && { sum }) },
      figure: { cells: range(n * n).map(shown), marked: [wanted] },
      options: [],
      answer: verbatim(values[wanted]),
      traps: [
        [verbatim(sum), 'gave-the-sum'],
        [verbatim(sum - values[wanted]), 'not-subtracted'],
      ],
      working,
      reveal: { cells: values.map(String), marked: [wanted], sums: true },
    };
  }
};
