// Why the sum is what it is: the rows share the total.

import { magicConstant, range, total } from '../square.js';
import { countingFrom, emptyBut, type Sketch, series } from './diagram.js';
import { right, type Screen, type TopicLesson, wrong } from './lesson.js';

const N = 3;

/** Not yet arranged, so that a pupil's own square is not given away. */
const inOrder = (numbers: readonly number[], ...working: string[]): Sketch => ({ cells: numbers, working });

const byRows = (...working: string[]): Sketch => ({
  cells: emptyBut(N),
  marked: [...range(N), ...countingFrom(2 * N, N)],
  contrasted: countingFrom(N, N),
  working,
});

function pairedOff(n: number): Screen {
  const last = n * n;
  const [pairs, pair, sum] = [last / 2, last + 1, magicConstant(n)];
  return {
    fact: { code: 'paired-off', n, last, pairs, pair, sum },
    diagram: {
      cells: countingFrom(1, last),
      marked: [0, last - 1],
      contrasted: [1, last - 2],
      working: [
        `1 + ${last} = ${pair}`,
        `2 + ${last - 1} = ${pair}`,
        `${pairs} × ${pair} = ${pairs * pair}`,
        `${pairs * pair} ÷ ${n} = ${sum}`,
      ],
    },
  };
}

function screens(): Screen[] {
  const numbers = countingFrom(1, N * N);
  const all = total(numbers);
  return [
    { fact: { code: 'all-together', all }, diagram: inOrder(numbers, series(numbers)) },
    { fact: { code: 'shared-by-rows', all, sum: all / N }, diagram: byRows(`${all} ÷ ${N} = ${all / N}`) },
    pairedOff(4),
  ];
}

export function sumLesson(): TopicLesson {
  const numbers = countingFrom(3, N * N);
  const all = total(numbers);
  const [sum, usual, perCell] = [all / N, magicConstant(N), all / numbers.length];
  const added = series(numbers);
  return {
    screens: screens(),
    question: {
      fact: { code: 'which-sum', first: numbers[0], last: Math.max(...numbers) },
      diagram: inOrder(numbers),
    },
    options: [
      wrong(perCell, {
        fact: { code: 'shared-by-cells', all },
        diagram: byRows(added, `${all} ÷ ${numbers.length} = ${perCell}`),
      }),
      wrong(usual, {
        fact: { code: 'usual-sum', usual, made: N * usual, all },
        diagram: inOrder(numbers, `${N} × ${usual} = ${N * usual}`, added),
      }),
      right(sum, {
        fact: { code: 'sum-found', all, sum },
        diagram: byRows(added, `${all} ÷ ${N} = ${sum}`),
      }),
      wrong(all, { fact: { code: 'not-shared', all }, diagram: byRows(added) }),
    ],
  };
}
