// Answers a quiz question from what a player sees, sharing no code with the generators.
import { allLines, isMagic, toRows, total } from './oracle.js';

/** The values that the line equations force, by floating-point elimination. The line sum is the last unknown. */
export function forcedValues(rows, givenSum) {
  const cells = rows.flat();
  const size = cells.length + 1;
  const equation = (weight, constant) => [...Array.from({ length: size }, (_, i) => weight(i)), constant];
  const indexes = toRows({ n: rows.length, cells: [...cells.keys()] });
  let rest = [
    ...allLines(indexes).map((line) => equation((i) => (i === size - 1 ? -1 : +line.includes(i)), 0)),
    ...[...cells, givenSum].flatMap((value, at) =>
      Number.isFinite(value) ? [equation((i) => +(i === at), value)] : [],
    ),
  ];
  let pivots = [];
  for (let column = 0; column < size; column++) {
    const found = rest.find((row) => Math.abs(row[column]) > 1e-9);
    if (!found) continue;
    const pivot = found.map((value) => value / found[column]);
    const reduce = (row) => row.map((value, i) => value - row[column] * pivot[i]);
    rest = rest.filter((row) => row !== found).map(reduce);
    pivots = [...pivots.map(reduce), pivot];
  }
  const only = (row, at) => row.slice(0, size).every((value, i) => Math.abs(value - +(i === at)) < 1e-9);
  return cells.map((_, at) => pivots.find((row) => only(row, at))?.[size]);
}

export function move(text) {
  const amount = (less, more) =>
    Number(new RegExp(`${more} (\\d)`).exec(text)?.[1] ?? 0) -
    Number(new RegExp(`${less} (\\d)`).exec(text)?.[1] ?? 0);
  return [amount('up', 'down'), amount('left', 'right')];
}

/** Every right answer, as an option's label or as a number in text. A fair question has exactly one. */
export function rightAnswers(prompt, texts, options) {
  const n = texts.length;
  const rows = texts.map((row) => row.map(Number));
  const values = rows.flat();

  const sumOf = /What does (?:the diagonal from the top )?(row|column|left|right) ?(\d*) add up to/.exec(
    prompt,
  );
  if (sumOf) {
    const first = { row: -1, column: n - 1, left: 2 * n, right: 2 * n + 1 }[sumOf[1]];
    return [`${total(allLines(rows)[first + Number(sumOf[2])])}`];
  }
  if (prompt.includes('Which row')) {
    const sums = rows.map(total);
    return sums.flatMap((sum, i) => (sums.indexOf(sum) === sums.lastIndexOf(sum) ? [`Row ${i + 1}`] : []));
  }
  if (prompt.includes('Is this square magic')) return [isMagic(rows) ? 'Magic' : 'Not magic'];
  if (prompt.includes('swapped')) {
    return options.filter((option) => {
      const [a, b] = option.split(' and ').map(Number);
      return isMagic(
        toRows({ n, cells: values.map((value) => (value === a ? b : value === b ? a : value)) }),
      );
    });
  }
  if (prompt.includes('question mark')) {
    const forced = forcedValues(rows, Number(/the sum (-?\d+)/.exec(prompt)?.[1]))[texts.flat().indexOf('?')];
    return forced === undefined ? [] : [`${Math.round(forced) + 0}`];
  }
  const progression = /numbers (-?\d+), (-?\d+),/.exec(prompt);
  if (progression) {
    const [first, second] = progression.slice(1).map(Number);
    return [`${total(values.map((_, i) => first + i * (second - first))) / n}`];
  }
  const [, step, fallback, next] = /steps (.*), wrapping.*it goes (.*) instead\. Where does (\d+) go/.exec(
    prompt,
  );
  const from = values.indexOf(next - 1);
  const landing = ([down, right]) =>
    texts[(Math.floor(from / n) + down + n) % n][((from % n) + right + n) % n];
  const ahead = landing(move(step));
  return [/\d/.test(ahead) ? landing(move(fallback)) : ahead];
}
