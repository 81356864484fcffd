// Why the centre and corners of a 3×3 are forced. It stops short of the finished square, which is the pupil's to find.

import { linesOf, linesThrough } from '../lines.js';
import { total } from '../square.js';
import { addition, countingFrom, emptyBut, type Sketch, timesCounted } from './diagram.js';
import { type Option, right, type Screen, type TopicLesson, wrong } from './lesson.js';

const N = 3;
const [CORNER, CENTRE] = [0, 4];

const linesAt = (cell: number) => linesThrough(N, cell).map((line) => linesOf(N)[line]);

const sumOf = (numbers: readonly number[]) => total(numbers) / N;

/** Each pair of the other numbers that makes the sum with this one. */
function partnersOf(value: number, numbers: readonly number[]): number[][] {
  const others = numbers.filter((each) => each !== value);
  return others.flatMap((low) => {
    const high = sumOf(numbers) - value - low;
    return high > low && others.includes(high) ? [[low, high]] : [];
  });
}

/** A number tried in a corner, with a way to fill each of its lines for as long as there is one. */
function inCorner(value: number, numbers: readonly number[]): Sketch {
  const partners = partnersOf(value, numbers);
  const lines = linesAt(CORNER);
  return {
    cells: emptyBut(N, { [CORNER]: value }),
    marked: [CORNER],
    lines,
    working: lines.map((_, i) => (partners[i] ? addition([value, ...partners[i]]) : `${value}+?+?`)),
  };
}

const fitsCorner = (value: number, numbers: readonly number[]) =>
  partnersOf(value, numbers).length === linesAt(CORNER).length;

function screens(): Screen[] {
  const numbers = countingFrom(1, N * N);
  const [all, sum, lines] = [total(numbers), sumOf(numbers), linesAt(CENTRE)];
  const crossing = lines.length * sum;
  const [extra, extraTimes] = [crossing - all, lines.length - 1];
  const centre = extra / extraTimes;
  const corners = numbers.filter((value) => fitsCorner(value, numbers));
  const sides = numbers.filter((value) => value !== centre && !corners.includes(value));
  const largest = Math.max(...sides);
  return [
    {
      fact: { code: 'four-lines', sum, crossing },
      diagram: {
        cells: emptyBut(N, { [CENTRE]: '?' }),
        marked: [CENTRE],
        lines,
        working: [`${lines.length} × ${sum} = ${crossing}`],
      },
    },
    {
      fact: { code: 'centre-counted', all, extra, centre },
      diagram: {
        cells: timesCounted(N, lines),
        marked: [CENTRE],
        working: [`${crossing} - ${all} = ${extra}`, `${extra} ÷ ${extraTimes} = ${centre}`],
      },
    },
    {
      fact: { code: 'opposite-pairs', centre, sum, pair: sum - centre },
      diagram: {
        cells: emptyBut(N, { [CENTRE]: centre }),
        marked: [0, 8],
        contrasted: [1, 7],
        working: partnersOf(centre, numbers).map(addition),
      },
    },
    { fact: { code: 'too-few-ways', value: largest, sum }, diagram: inCorner(largest, numbers) },
    { fact: { code: 'corners-and-sides', corners, sides }, diagram: inCorner(corners[0], numbers) },
  ];
}

/** With 2 to 10 the corners are odd, so "the even numbers go in the corners" will not do. */
export function centreLesson(): TopicLesson {
  const numbers = countingFrom(2, N * N);
  const sum = sumOf(numbers);
  const optionFor = (value: number): Option => {
    if (value === sum / N)
      return wrong(value, {
        fact: { code: 'is-the-centre', value, sum },
        diagram: {
          cells: emptyBut(N, { [CENTRE]: value }),
          marked: [CENTRE],
          working: [`${sum} ÷ ${N} = ${value}`],
        },
      });
    const diagram = inCorner(value, numbers);
    return fitsCorner(value, numbers)
      ? right(value, { fact: { code: 'corner-found', value, sum }, diagram })
      : wrong(value, { fact: { code: 'not-a-corner', value, sum }, diagram });
  };
  return {
    screens: screens(),
    question: {
      fact: { code: 'which-corner', first: numbers[0], last: Math.max(...numbers), sum },
      diagram: { cells: emptyBut(N, { [CORNER]: '?' }), marked: [CORNER], lines: linesAt(CORNER) },
    },
    options: [4, 6, 8, 9].map(optionFor),
  };
}
