// Why the Siamese walk works. Each number is its lap's base plus its place in the lap, and a line gets a fair share of both.

import { arrowsTo } from '../construct/tell-walk.js';
import { placementOf, trace } from '../construct/trace.js';
import { siameseWalk } from '../construct/walking.js';
import { byKind, cellsOf, linesOf } from '../lines.js';
import { magicConstant, range, total } from '../square.js';
import { countingFrom, emptyBut, series, showing } from './diagram.js';
import { right, type Screen, type TopicLesson, wrong } from './lesson.js';

const walked = (n: number) => [...trace(n, siameseWalk(n), () => true)];

/** Laps are counted from 0. */
const numbersOfLap = (n: number, lap: number) => countingFrom(lap * n + 1, n);

const cellsHolding = (cells: readonly number[], values: readonly number[]) =>
  values.map((value) => cells.indexOf(value));

const diagonalsOf = (n: number) => byKind(linesOf(n)).diagonals;

function screens(n: number): Screen[] {
  const [cells, walk, sum] = [walked(n), siameseWalk(n), magicConstant(n)];
  const places = cells.map((value) => ((value - 1) % n) + 1);
  const bases = cells.map((value, cell) => value - places[cell]);
  const [everyBase, everyPlace] = [range(n).map((lap) => lap * n), countingFrom(1, n)];
  const [baseTotal, placeTotal] = [total(everyBase), total(everyPlace)];
  const firstLap = cellsHolding(cells, numbersOfLap(n, 0));
  const nextStart = cells.indexOf(n + 1);
  const [falling, rising] = diagonalsOf(n).map((line) => cellsOf(n, line));
  const added = (parts: readonly number[], line: readonly number[]) => {
    const terms = line.map((cell) => parts[cell]);
    return [terms.join('+'), `= ${total(terms)}`];
  };
  const split = (cell: number) => `${cells[cell]} = ${bases[cell]} + ${places[cell]}`;
  const topRow = range(n);
  return [
    {
      fact: { code: 'laps', n },
      diagram: {
        cells: showing(cells, [...firstLap, nextStart]),
        marked: firstLap,
        contrasted: [nextStart],
        arrows: countingFrom(2, n).map((value) => arrowsTo(n, walk, placementOf(n, walk, value)).taken),
      },
    },
    {
      fact: { code: 'base-and-place', n, bases: everyBase },
      diagram: { cells, marked: topRow, working: topRow.map(split) },
    },
    {
      fact: { code: 'every-base', baseTotal },
      diagram: { cells: bases, marked: firstLap, working: added(bases, topRow) },
    },
    {
      fact: { code: 'every-place', n, baseTotal, placeTotal, sum },
      diagram: {
        cells: places,
        marked: range(n * n).filter((cell) => places[cell] === 1),
        working: [...added(places, topRow), `${baseTotal} + ${placeTotal} = ${sum}`],
      },
    },
    {
      fact: { code: 'falling-diagonal', sum },
      diagram: { cells, marked: falling, working: [...added(bases, falling), ...added(places, falling)] },
    },
    {
      fact: { code: 'rising-diagonal', n, base: bases[rising[0]], baseTotal },
      diagram: {
        cells,
        marked: rising,
        working: [`${n} × ${bases[rising[0]]} = ${baseTotal}`, ...added(places, rising.toReversed())],
      },
    },
  ];
}

export function siameseLesson(): TopicLesson {
  const n = 7;
  const [cells, sum] = [walked(n), magicConstant(n)];
  const rising = cellsOf(n, diagonalsOf(n)[1]);
  const optionFor = (lap: number) => {
    const numbers = numbersOfLap(n, lap);
    const [made, marked] = [total(numbers), cellsHolding(cells, numbers)];
    const label = `${numbers[0]}–${numbers.at(-1)}`;
    const diagram = {
      cells: showing(cells, marked),
      marked,
      contrasted: rising.filter((cell) => !marked.includes(cell)),
      working: [series(numbers)],
    };
    return made === sum
      ? right(label, { fact: { code: 'middle-lap', sum }, diagram })
      : wrong(label, { fact: { code: 'other-lap', made, sum }, diagram });
  };
  return {
    screens: screens(5),
    question: {
      fact: { code: 'which-lap', n },
      diagram: {
        cells: emptyBut(n, Object.fromEntries(rising.map((cell) => [cell, '?']))),
        contrasted: rising,
      },
    },
    options: [0, 2, 3].map(optionFor),
  };
}
