import { lessonOn } from '@magic-square/core/teach';
import { TOPICS } from '@magic-square/core/topic';
import { expect, test } from 'vitest';
import { drawDiagram } from './index.js';
import { glyphOf } from './output/glyphs.js';

const SCENES = TOPICS.map(lessonOn)
  .flatMap(({ screens, question, options }) => [...screens, question, ...options.map(({ reason }) => reason)])
  .map(({ diagram }) => drawDiagram(diagram));

const textsIn = ({ shapes }) => shapes.filter(({ kind }) => kind === 'text');

test("no text in a lesson's picture leaves it or runs into another", () => {
  const rightOf = ({ x, text, advance }) => x + text.length * advance;
  const collide = (a, b) =>
    a !== b && a.x < rightOf(b) && b.x < rightOf(a) && Math.abs(a.y - b.y) < 0.8 * (a.advance + b.advance);
  for (const scene of SCENES) {
    const texts = textsIn(scene);
    const isOutside = (run) => run.x < 0 || rightOf(run) > scene.width || run.y + run.advance > scene.height;
    expect(texts.filter((run) => isOutside(run) || texts.some((other) => collide(run, other)))).toEqual([]);
  }
});

test('the font has every sign in them', () => {
  const characters = new Set(SCENES.flatMap(textsIn).flatMap(({ text }) => [...text]));
  expect(characters).toContain('…');
  const box = `${glyphOf(0x0e01, 12, false)}`;
  expect([...characters].filter((each) => `${glyphOf(each.charCodeAt(0), 12, false)}` === box)).toEqual([]);
});
