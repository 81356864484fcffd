import { expect, test } from 'vitest';
import { topicAskedIn } from '../src/text/index.js';
import { ASKED, NOT_ASKED } from './phrases/topics.js';

test.each(Object.entries(ASKED))('questions lead to the lesson %s', (topic, texts) => {
  expect(texts.map((text) => [text, topicAskedIn(text)])).toEqual(texts.map((text) => [text, topic]));
});

test('nothing is claimed of other texts', () => {
  expect(NOT_ASKED.filter(topicAskedIn)).toEqual([]);
});
