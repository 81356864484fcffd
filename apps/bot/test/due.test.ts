import { expect, test } from 'vitest';
import { parseDue } from '../src/features/class/due.js';

// Monday 2 March, 23:00 in Sydney.
const due = (text) =>
  new Date(parseDue(text, Date.parse('2026-03-02T12:00Z'), 'Australia/Sydney').time)
    .toISOString()
    .slice(0, 16);

test.each([
  [['3 days', 'in 3 days', '3d', '72 hours', '72h'], '2026-03-05T12:00'],
  [['a week', '1w'], '2026-03-09T12:00'],
  [['90 min', 'in 90 minutes'], '2026-03-02T13:30'],
  [
    [
      'Friday 5pm',
      'fri at 17:00',
      '5 PM on Friday',
      '6 March, 5.00pm',
      '2026-03-06T17:00',
      'Friday 6th March 2026 17:00',
    ],
    '2026-03-06T06:00',
  ],
  [['tomorrow', 'Tuesday', 'by 3 Mar', '3/3'], '2026-03-03T12:59'],
  [['9am', 'tomorrow ９:００'], '2026-03-02T22:00'],
  [['monday 9am'], '2026-03-08T22:00'],
  [['1 March'], '2027-03-01T12:59'],
])('%j is due at %s', (texts, time) => {
  expect(texts.map(due)).toEqual(texts.map(() => time));
});

test.each([
  ['soon', 'cannot tell'],
  ['5', 'cannot tell'],
  ['2 months', 'cannot tell'],
  ['next friday', 'cannot tell'],
  ['friday 5', 'cannot tell'],
  ['Thursday 6 March 2026', 'cannot tell'],
  ['5pm EST', 'cannot tell'],
  ['4/5', '4 May'],
  ['25:00', 'not a time'],
  ['today 9am', 'is past'],
  ['0 days', 'is past'],
  ['1 Jan 2030', 'over a year'],
])('"%s" is refused', (text, message) => {
  expect(() => due(text)).toThrow(message);
});
