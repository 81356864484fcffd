// What the pictures of cubes and famous squares mark, read back from their shapes.

import { cube } from '@magic-square/core/construct';
import { famousSquares } from '@magic-square/core/famous';
import { integerGrid } from '@magic-square/core/grid';
import { range } from '@magic-square/core/square';
import { english, LOCALES } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import { expect, test } from 'vitest';
import { drawCube, drawFamous, drawSquare } from './index.js';
import { widthOf } from './measure.js';
import { THEMES } from './theme.js';

const { accentFill, warning, warningFill, cell: white } = THEMES.light;

const boxesIn = ({ shapes }, colour) =>
  shapes.filter((shape) => shape.kind === 'rect' && shape.colour === colour);
const numbersIn = ({ shapes }) => shapes.filter(({ text }) => /^\d+$/.test(text));
const holds = ({ x, y, width, height }, run) =>
  run.x >= x && run.x < x + width && run.y > y && run.y < y + height;
const numbersUnder = (scene, boxes) =>
  numbersIn(scene)
    .filter((run) => boxes.some((box) => holds(box, run)))
    .map(({ text }) => Number(text));
const textOf = ({ shapes }) => shapes.map(({ text = '' }) => text.replaceAll('\u00a0', ' ')).join(' ');
const sumOf = (numbers) => numbers.reduce((a, b) => a + b);

const overflowOf = ({ shapes, width, height }) =>
  shapes.filter(({ text, x, y, advance }) => text && (x + widthOf(text) * advance > width || y > height));

test.each([3, 4, 5, 6, 16])('a cube of order %i marks a pillar and a space diagonal', (n) => {
  const { layers, sum } = cube(n);
  const scene = drawCube(cube(n), english);
  const pillars = boxesIn(scene, accentFill);
  const outlined = boxesIn(scene, white).filter(({ width }) => width === pillars[0].width);
  const [pillar, diagonal] = [pillars, outlined].map((boxes) => numbersUnder(scene, boxes));
  const cellsOf = (numbers) => numbers.map((value, layer) => layers[layer].indexOf(value));
  expect(cellsOf(pillar)).toEqual(Array(n).fill(n * (n - 1)));
  expect(cellsOf(diagonal)).toEqual(layers.map((_, layer) => layer * n + layer));
  for (const numbers of [pillar, diagonal]) {
    expect(sumOf(numbers)).toBe(sum);
    expect(textOf(scene)).toContain(`${numbers.at(-1)} = ${sum}`);
  }
});

test('a heat map marks them in each layer, and in its key', () => {
  const scene = drawCube(cube(30), english);
  expect([accentFill, white].map((colour) => boxesIn(scene, colour).length)).toEqual([31, 31]);
});

test.each(famousSquares())('$id marks only cells that add up as most of its lines do', (square) => {
  const { scene, detail } = drawFamous(square, english);
  const { n } = square.grid;
  const marked = numbersUnder(scene, boxesIn(scene, accentFill));
  const margins = numbersIn(scene)
    .slice(n * n)
    .map(({ text }) => Number(text));
  const sum = Number(/\d+$/.exec(detail));
  expect(marked).toHaveLength(n);
  expect([1, 2, 3].map((power) => sumOf(marked.map((value) => value ** power)))).toContain(sum);
  expect(margins.slice(0, 2 * n)).toEqual(Array(2 * n).fill(sum));
  expect(numbersUnder(scene, boxesIn(scene, warning))).toEqual(margins.filter((each) => each !== sum));
  expect(boxesIn(scene, warningFill)).toEqual([]);
});

test.each([
  ['franklin', 'A bent diagonal: 52 + 3 + 5 + 54 + 10 + 57 + 63 + 16 = 260'],
  ['durer', '4 + 15 + 14 + 1 = 34'],
  ['khajuraho', 'A broken diagonal: 1 + 11 + 16 + 6 = 34'],
  ['trump', '1³ + … + 144³ = 9082800'],
  ['euler', '68² + 29² + 41² + 37² = 8515'],
])('%s shows what it is famous for', (id, caption) => {
  const square = famousSquares().find((each) => each.id === id);
  expect(drawFamous(square, english).detail).toContain(caption);
});

test.each(LOCALES)('in %s, their words stay inside the picture', (locale) => {
  const words = wordsFor(locale);
  const cubes = [3, 4, 5, 6, 16, 17, 100].map((n) => drawCube(cube(n), words));
  const squares = famousSquares().map((square) => drawFamous(square, words).scene);
  expect([...cubes, ...squares].flatMap(overflowOf)).toEqual([]);
});

test.each([3, 4, 5])("a square of order %i has sums at least two thirds of its digits' size", (n) => {
  const grid = integerGrid(
    n,
    range(n * n).map((cell) => cell + 1),
  );
  const [digit, ...others] = numbersIn(drawSquare(grid, { caption: { title: '', detail: '' }, sums: true }));
  expect(others.at(-1).advance / digit.advance).toBeGreaterThanOrEqual(2 / 3);
});
