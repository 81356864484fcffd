// The words in which people give a date or a time.

import type { ZoneNaming } from '../glossary.js';

const HALF = String.raw`[ap]\.?m\b\.?`;
const NAMED_PART = '(?:in the (?:morning|afternoon|evening)|at night)';

const partOfDay = (name: string, first: number, last: number) => ({
  name: new RegExp(String.raw`\b(?:in the |at )?(?:${name})(?![a-z])\.?`),
  hours: [first, last] as const,
});

export const calendar = {
  months: 'january february march april may june july august september october november december'.split(' '),
  weekdays: 'monday tuesday wednesday thursday friday saturday sunday'.split(' '),
  /** Words that may stand in a date and say nothing. */
  filler: /^(?:st|nd|rd|th|of|the|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)$/,
  clock: {
    /** Puts the times that are said in words, or as ISO 8601 has them, as `figures` wants them. */
    inFigures: (text: string) =>
      text
        .replace(/(?<=\d{4}-\d\d-\d\d)[t ](?=1[01]:\d\d(?::00)?$)/, ' morning ')
        .replace(/(?<=\d)t(?=\d)/, ' ')
        .replace(/\bhalf past (\d{1,2})\b/, 'at $1:30')
        .replace(/\b(?:a )?quarter past (\d{1,2})\b/, 'at $1:15')
        .replace(/\b(?:at )?(\d{1,2}) ?o['’]?clock\b/, 'at $1')
        .replace(/\b(?:(?<![./-])12(?::00)? )?(?:noon|midday)\b/, '12pm')
        .replace(/\btonight\b/, 'today night'),
    /** An hour and its minutes. A bare number or one with a point could be a date, so a word must mark it as a time. */
    figures: new RegExp(
      String.raw`(?:\bat |(?<![\d:./-])(?=\d{1,2}:|[\d.h]+ ?(?:${HALF}|${NAMED_PART})))(\d{1,2})(?:[:.h]([0-5]\d)(?::00)?)?(?![\d:./-])`,
    ),
    /** With the first and last hour of each. The night goes on past midnight, but then the day is in doubt. */
    partsOfDay: [
      partOfDay(String.raw`a\.?m`, 0, 11),
      partOfDay(String.raw`p\.?m`, 12, 23),
      partOfDay('morning', 1, 11),
      partOfDay('lunchtime', 11, 15),
      partOfDay('afternoon', 12, 21),
      partOfDay('evening', 16, 23),
      partOfDay('night', 17, 23),
    ],
  },
  /** How teachers say when homework is due. */
  due: {
    filler: /^(?:at|on|by|this)$/,
    days: ['today', 'tomorrow', 'day after tomorrow'],
    span(text: string) {
      const [, count = '', name] =
        /^(?:in )?(\d{1,4}|an?|one) ?(m(?=in)|[hdw])(?:in(?:ute)?|(?:ou)?r|ay|(?:ee)?k)?s?$/.exec(text) ?? [];
      const unit = (['minute', 'hour', 'day', 'week'] as const).find((each) => each.charAt(0) === name);
      return unit && { unit, count: /\d/.test(count) ? Number(count) : 1 };
    },
  },
};

export const zoneNaming: ZoneNaming = {
  locale: 'en',
  place: /^(.+) time$/i,
  others: {
    'Asia/Shanghai': 'Beijing|Peking',
    'Asia/Calcutta': 'Delhi|New Delhi|Mumbai',
    'Europe/London': 'UK|Britain|England|Scotland|Wales',
    'America/Buenos_Aires': 'Argentina',
  },
};
