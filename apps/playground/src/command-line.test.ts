import { expect, test } from 'vitest';
import { findRunnable, readArguments, runnablesOf, typedValue } from './command-line.js';

const option = (name, type, rest = {}) => ({ name, type, description: name, ...rest });
const runnables = runnablesOf([
  {
    type: 1,
    name: 'make',
    options: [
      option('n', 4, { required: true }),
      option('how', 3),
      option('form', 3, { choices: [{ name: 'text', value: 'text' }] }),
      option('quiet', 5),
      option('step', 3),
    ],
  },
  {
    type: 1,
    name: 'read',
    options: [option('grid', 3), option('file', 11), option('sum', 3), option('hint', 5)],
  },
  { type: 1, name: 'print', options: [option('order', 4), option('title', 3)] },
  { type: 1, name: 'plan', options: [option('set', 1, { options: [option('time', 3), option('zone', 3)] })] },
]);

function read(line) {
  const { runnable, from } = findRunnable(runnables, line);
  const { given, extra } = readArguments(runnable, line, from);
  return {
    ...Object.fromEntries(given.map((each) => [each.option.name, typedValue(each.option, each.text)])),
    ...(extra.length && { extra }),
  };
}

test.each([
  ['/make 7 horse', { n: 7, how: 'horse' }],
  [' /MAKE  how: horse  N:７ ', { n: 7, how: 'horse' }],
  ['/make how:horse 7', { n: 7, how: 'horse' }],
  ['/make 8 doubly even Text yes', { n: 8, how: 'doubly even', form: 'text', quiet: true }],
  [
    '/make 8 step:b how:a form:text no more',
    { n: 8, step: 'b', how: 'a', form: 'text', quiet: false, extra: ['more'] },
  ],
  ['/make n:5 step:up 1, right 2', { n: 5, step: 'up 1, right 2' }],
  ['/make step:up 1, right 2 n:5', { n: 5, step: 'up 1, right 2' }],
  ['/read 1 _\n3 4 sum:5', { grid: '1 _\n3 4', sum: '5' }],
  ['/read sum:30 16 _ / 3 4', { grid: '16 _ / 3 4', sum: '30' }],
  ['/read sum:1, 2 5 _', { grid: '5 _', sum: '1, 2' }],
  ['/read \t\t\n\t5\t\n\t\t\n', { grid: '\t\t\n\t5\t\n\t\t' }],
  ['/read grid:\t1\n2\t sum:3', { grid: '\t1\n2\t', sum: '3' }],
  ['/read grid:Row 1: 8 1', { grid: 'Row 1: 8 1' }],
  ['/read Complete this grid: 8 _ 6 sum:15', { grid: 'Complete this grid: 8 _ 6', sum: '15' }],
  ['/read grid:Fill the grid:8 _ 6', { grid: 'Fill the grid:8 _ 6' }],
  ['/read Magic sum: 15. Hint: start with 5', { grid: 'Magic sum: 15. Hint: start with 5' }],
  ['/read Sum: 15, with 5 in it', { grid: 'Sum: 15, with 5 in it' }],
  ['/read 8 _ 6 hint: yes', { grid: '8 _ 6', hint: true }],
  ['/read 8 _ 6 sum:', { grid: '8 _ 6', sum: '' }],
  ['/read sum:1 to 9 grid:8 _', { sum: '1 to 9', grid: '8 _' }],
  ['/print title:Week 1 of 2', { title: 'Week 1 of 2' }],
  ['/plan set 09:30 zone: New York', { time: '09:30', zone: 'New York' }],
  ['/plan set 09:30 "New York"', { time: '09:30', zone: 'New York' }],
])('%j', (line, values) => {
  expect(read(line)).toEqual(values);
});
