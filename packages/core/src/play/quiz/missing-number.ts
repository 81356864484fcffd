import Fraction from 'fraction.js';
import { integerGrid, withBlanks } from '../../grid.js';
import { cellsOf, linesOf, linesThrough } from '../../lines.js';
import { completeLine, deduce, oneGap, oneGapAt } from '../../solve/deduce.js';
import { PartialSquare } from '../../solve/partial-square.js';
import { range, total } from '../../square.js';
import { isBeginner, isHard, LEVEL_OF } from '../level.js';
import { magicFor } from './numbers.js';
import { type QuestionMaker, signTraps, verbatim } from './question.js';
import { unevenMagicFor } from './uneven.js';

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

    const othersInLines = linesThrough(n, wanted).map((line) =>
      cellsOf(n, linesOf(n)[line]).flatMap((cell) => (cell === wanted ? [] : values[cell])),
    );
    const shown = (cell: number) => (cell === wanted ? '?' : blanks.includes(cell) ? '_' : `${values[cell]}`);
    return {
      prompt: { code: 'ask-missing', ...(givesSum && { sum }) },
      figure: { cells: range(n * n).map(shown), marked: [wanted] },
      options: [],
      answer: verbatim(values[wanted]),
      traps: [
        [verbatim(sum), 'gave-the-sum'],
        [verbatim(sum - values[wanted]), 'not-subtracted'],
        ...othersInLines.flatMap((others) => signTraps(others, (misread) => sum - total(misread))),
      ],
      working,
      reveal: { cells: values.map(String), marked: [wanted], sums: true },
    };
  }
};
