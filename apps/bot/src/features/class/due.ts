import { Mistake, resultOrMistake } from '@magic-square/core/errors';
import { range } from '@magic-square/core/square';
import { inEnglish, parseDate } from '@magic-square/core/text';
import { calendar } from '@magic-square/words/input';
import { Temporal } from 'temporal-polyfill';
import { DAY_MS, WEEK_MS, weekdayOf } from '../../clock.js';
import { localTime, parseTime, timeOn } from '../local-time.js';

const END_OF_DAY = 23 * 60 + 59;
const MOST_DAYS_AHEAD = 366;
const UNIT_MS = { minute: 60_000, hour: 3_600_000, day: DAY_MS, week: WEEK_MS };

/** A bare number or one with a point could be part of a date, so a time needs its colon, or am or pm. */
const TIME = /(?<![\d:./-])(?:\d{1,2}(?:[:.]\d\d)? ?[ap]\.?m\b\.?|\d{1,2}:\d\d(?::00)?)/;

/** Reads "3 days", "tomorrow", "Friday 5pm", "12 March" and "2026-03-12 17:00". A day alone ends at 23:59. */
export function parseDue(typed: string, now: number, zone: string): { time: number; needsZone: boolean } {
  const text = inEnglish(typed.slice(0, 100).normalize('NFKC').trim(), 'time')
    .toLowerCase()
    .replace(/(?<=\d)t(?=\d)|,/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  const span = calendar.due.span(text);
  const time = span ? now + span.count * UNIT_MS[span.unit] : onCalendar(text, now, zone);
  if (time === undefined) throw new Mistake({ code: 'not-a-due-time', text: typed });
  if (time <= now || time > now + MOST_DAYS_AHEAD * DAY_MS)
    throw new Mistake({ code: 'due-out-of-range', text: typed });
  return { time, needsZone: !span };
}

function onCalendar(text: string, now: number, zone: string): number | undefined {
  const { due, weekdays } = calendar;
  const [clock] = TIME.exec(text) ?? [];
  const parts = text
    .replace(TIME, ' ')
    .split(' ')
    .filter((part) => part && !due.filler.test(part));
  const named = parts.find((part) => weekdays.some((name) => part.length >= 3 && name.startsWith(part)));
  const day = parts.filter((part) => part !== named).join(' ');
  if (!clock && parts.length === 0) return undefined;

  const dates = datesMeant(day, Temporal.PlainDate.from(localTime(now, zone).date));
  const times = dates
    .filter((date) => !named || weekdays[weekdayOf(date)]?.startsWith(named))
    .map((date) => timeOn(date, clock ? parseTime(clock) : END_OF_DAY, zone));
  return times.find((time) => time > now) ?? times[0];
}

/** Without a day, it is within a week. Without a year, it is this year's or the next's. */
function datesMeant(text: string, today: Temporal.PlainDate): string[] {
  const after = (days: number) => `${today.add({ days })}`;
  if (text === '') return range(8).map(after);
  if (calendar.due.days.includes(text)) return [after(calendar.due.days.indexOf(text))];
  const { year } = today;
  return (/\d{4}/.test(text) ? [text] : [`${text} ${year}`, `${text} ${year + 1}`]).flatMap((each) => {
    const date = resultOrMistake(() => parseDate(each));
    if (!(date instanceof Mistake)) return `${Temporal.PlainDate.from(date)}`;
    if (date.code === 'ambiguous-date') throw date;
    return [];
  });
}
