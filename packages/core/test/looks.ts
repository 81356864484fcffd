// What can be seen of a quiz question without adding up a line or following a walk's rule: places, ranks, parities,
// last digits, and one small sum or product. Nothing here knows how a question is made.
import { allLines, total } from './oracle.js';

const numbersIn = (text) => text.match(/-?\d+/g)?.map(Number) ?? [];
const remainder = (value, by) => ((value % by) + by) % by;
const sorted = (values) => values.toSorted((a, b) => a - b);
const shownIn = (rows) => sorted(rows.flat().map(Number).filter(Number.isFinite));
const count = (values, wanted) => values.filter((value) => value === wanted).length;
const middleOf = (values) => values[values.length >> 1];
const named = (features) => Object.entries(features).map(([name, value]) => `${name}: ${value}`);

/** The place of each option by each measure, and how many others it ties with. */
function ranked(options, measures) {
  const columns = Object.entries(measures).map(([name, measure]) => {
    const values = options.map(measure);
    return values.map(
      (value) => `${name}: ${values.filter((each) => each < value).length} ${count(values, value)}`,
    );
  });
  return options.map((_, i) => columns.map((column) => column[i]));
}

const joined = (...lists) => lists[0].map((_, i) => lists.flatMap((list) => list[i]));

function placeOf(rows, text) {
  const cell = rows.flat().indexOf(`${text}`);
  return [Math.floor(cell / rows.length), cell % rows.length];
}

const legsBetween = (a, b) => a.map((index, axis) => Math.abs(index - b[axis]));

/** In a 3×3 square of small numbers, adding the last digits is most of the work. */
const moduliFor = (rows) => (rows.length > 3 ? [2, 10] : [2]);

/** Where a number of a full grid stands, by its size and beside the smallest and the largest. */
function standing(rows, value) {
  const [cells, all] = [rows.flat().map(Number), shownIn(rows)];
  const [rank, place] = [all.indexOf(value), placeOf(rows, value)];
  const opposite = cells.at(-1 - cells.indexOf(value));
  const centre = middleOf([...rows.keys()]);
  return named({
    [`place of number ${rank}`]: sorted(place.map((index) => Math.min(index, rows.length - 1 - index))),
    [`from number ${rank} to the smallest`]: sorted(legsBetween(place, placeOf(rows, all[0]))),
    [`from number ${rank} to the largest`]: sorted(legsBetween(place, placeOf(rows, all.at(-1)))),
    'opposite its partner in size': opposite === all.at(-1 - rank),
    'with its opposite, twice the centre': value + opposite === 2 * rows[centre][centre],
    'parity like its opposite': remainder(value - opposite, 2),
  });
}

function numberLooks({ rows, prompt, marked, options }) {
  const n = rows.length;
  const values = options.map(Number);
  const terms = sorted(marked.filter(Number.isFinite));
  const told = numbersIn(prompt);
  const landmarks =
    terms.length > 0
      ? { least: terms[0], middle: middleOf(terms), most: terms.at(-1), centre: +middleOf(rows.flat()) }
      : { first: told[2], last: told.at(-1) };
  const guesses = Object.entries(landmarks).flatMap(([name, landmark]) =>
    [1, 2, 3, n / 2, n].map((times, i) => [
      `${name} times ${i}`,
      (value) => Math.abs(value - times * landmark),
    ]),
  );
  const endings = [2, 5, 10, n].map((by, i) => [`ending ${i}`, (value) => remainder(value, by)]);
  const likenesses = Object.entries(landmarks).map(([name, landmark]) => [
    `parity like ${name}`,
    (value) => remainder(value - landmark, 2),
  ]);
  const lineEndings = moduliFor(rows).map((by) => [
    `ends like the line, by ${by}`,
    (value) => +(remainder(value - total([0, ...terms]), by) === 0),
  ]);
  const ranks = ranked(values, {
    size: (value) => value,
    sign: Math.sign,
    length: (value) => `${value}`.length,
    ...Object.fromEntries([...guesses, ...endings, ...likenesses, ...lineEndings]),
  });
  return joined(
    ranks,
    values.map((value) => named({ value })),
  );
}

function rowLooks({ rows }) {
  const all = shownIn(rows);
  const endings = moduliFor(rows).map((by) => [`ending by ${by}`, (row) => remainder(total(row), by)]);
  return ranked(
    rows.map((row) => row.map(Number)),
    {
      first: (row) => row[0],
      last: (row) => row.at(-1),
      least: (row) => Math.min(...row),
      middle: (row) => middleOf(sorted(row)),
      most: (row) => Math.max(...row),
      repeats: (row) => Math.max(...row.map((value) => count(all, value))),
      ...Object.fromEntries(endings),
    },
  );
}

function squareLooks({ rows, options }) {
  const all = shownIn(rows);
  const lines = allLines(rows.map((row) => row.map(Number)));
  const corners = [0, -1].flatMap((row) => [0, -1].map((column) => +rows.at(row).at(column)));
  const endings = moduliFor(rows).map((by) => new Set(lines.map((line) => remainder(total(line), by))).size);
  const features = [
    ...all.flatMap((value) => standing(rows, value)),
    ...named({
      endings,
      'odd corners': corners.filter((value) => value % 2).length,
      'opposite corners agree': corners[0] + corners[3] === corners[1] + corners[2],
      'different numbers': new Set(all).size,
      'an even run': all.every((value, i) => value === all[0] + i * (all[1] - all[0])),
      'gap at the bottom': all[1] - all[0],
      'gap at the top': all.at(-1) - all.at(-2),
      'a negative': all[0] < 0,
    }),
  ];
  return options.map((_, i) => (i === 0 ? [...new Set(features)] : []));
}

function pairLooks({ rows, options }) {
  const pairs = options.map(numbersIn);
  const legsOf = ([a, b]) => legsBetween(placeOf(rows, a), placeOf(rows, b));
  return joined(
    pairs.map((pair) => pair.flatMap((value) => standing(rows, value))),
    ranked(pairs, {
      size: total,
      difference: ([a, b]) => Math.abs(a - b),
      parity: (pair) => remainder(total(pair), 2),
      shared: (pair) => total(pair.map((value) => count(pairs.flat(), value))),
      distance: (pair) => Math.hypot(...legsOf(pair)),
      'in one line': (pair) => +legsOf(pair).includes(0),
    }),
  );
}

function cellLooks({ rows, prompt, options }) {
  const n = rows.length;
  const from = placeOf(rows, numbersIn(prompt).at(-1) - 1);
  const places = options.map((letter) => placeOf(rows, letter));
  const roundTheEdges = (place) => sorted(legsBetween(from, place).map((leg) => Math.min(leg, n - leg)));
  return joined(
    places.map((place) => named({ 'legs round the edges': roundTheEdges(place) })),
    ranked(places, {
      distance: (place) => Math.hypot(...legsBetween(from, place)),
      'distance round the edges': (place) => Math.hypot(...roundTheEdges(place)),
      'distance from the others': (place) =>
        total(places.map((other) => Math.hypot(...legsBetween(place, other)))),
      height: ([row]) => row,
      side: ([, column]) => column,
      'on an edge': (place) => +place.some((index) => index % (n - 1) === 0),
    }),
  );
}

function gapLooks({ rows, options }) {
  const all = shownIn(rows);
  const place = sorted(placeOf(rows, '?').map((index) => Math.min(index, rows.length - 1 - index)));
  return options.map(Number).map((value) => {
    const rank = all.filter((each) => each < value).length;
    const [below, above] = [value - all[rank - 1], all[rank] - value];
    return named({
      below,
      above,
      'in the middle of a gap': below === above,
      [`rank at ${place}`]: rank,
      [`parity at ${place}`]: remainder(value - all[0], 2),
    });
  });
}

const LOOKS = {
  'row-sums': numberLooks,
  'odd-line-out': rowLooks,
  'magic-or-not': squareLooks,
  'missing-number': gapLooks,
  'find-the-swap': pairLooks,
  'magic-constant': numberLooks,
  'next-move': cellLooks,
};

/** The features of each option. */
export const looksOf = (question) =>
  LOOKS[question.mode](question).map((features, i) => [`option ${i}`, ...features]);

/** For a missing number, which is typed, the options are the unused numbers in and next to the span of the grid. */
export function guessable({ rows }) {
  const shown = shownIn(rows);
  return Array.from({ length: shown.at(-1) - shown[0] + 3 }, (_, i) => shown[0] - 1 + i)
    .filter((value) => !shown.includes(value))
    .map(String);
}
