import { Mistake, resultOrMistake } from '@magic-square/core/errors';
import { range } from '@magic-square/core/square';
import { type CalendarDate, parseDate } from '@magic-square/core/text';
import { calendar } from '@magic-square/words/input';
import { Temporal } from 'temporal-polyfill';
import { DAY_MS, WEEK_MS, weekdayOf } from '../../clock.js';
import { localTime, timeOn } from '../local-time.js';
import { minuteOfDay, timeIn, timeInEnglish } from '../time-of-day.js';

const END_OF_DAY = 23 * 60 + 59;
const MOST_DAYS_AHEAD = 366;
const UNIT_MS = { minute: 60_000, hour: 3_600_000, day: DAY_MS, week: WEEK_MS };

const isInRange = (time: number, now: number) => time > now && time <= now + MOST_DAYS_AHEAD * DAY_MS;

/** Reads "3 days", "tomorrow", "Friday 5pm", "12 March" and "2026-03-12 17:00". A day alone ends at 23:59. */
export function parseDue(typed: string, now: number, zone: string): { time: number; needsZone: boolean } {
  const text = timeInEnglish(typed);
  const span = calendar.due.span(text);
  const time = span ? now + span.count * UNIT_MS[span.unit] : onCalendar(text, typed, now, zone);
  if (time === undefined) throw new Mistake({ code: 'not-a-due-time', text: typed });
  if (!isInRange(time, now)) throw new Mistake({ code: 'due-out-of-range', text: typed });
  return { time, needsZone: !span };
}

function onCalendar(text: string, typed: string, now: number, zone: string): number | undefined {
  const { due, weekdays } = calendar;
  const { time, rest } = timeIn(text);
  const parts = rest.split(' ').filter((part) => part && !due.filler.test(part));
  if (!time && parts.length === 0) return undefined;
  const named = parts.find((part) => weekdays.some((name) => part.length >= 3 && name.startsWith(part)));
  const day = parts.filter((part) => part !== named).join(' ');

  const readings = readingsOf(day, Temporal.PlainDate.from(localTime(now, zone).date)).map((dates) =>
    dates.filter((date) => !named || weekdays[weekdayOf(`${date}`)]?.startsWith(named)),
  );
  const [anyDate] = readings.flat();
  if (!anyDate) return undefined;
  const minute = time ? minuteOfDay(time, typed) : END_OF_DAY;
  if (minute === undefined) return undefined;

  const dueOn = (date: Temporal.PlainDate) => timeOn(`${date}`, minute, zone);
  const [date = anyDate, other] = readings
    .flatMap((dates) => dates.find((each) => isInRange(dueOn(each), now)) ?? [])
    .sort(Temporal.PlainDate.compare);
  if (other)
    throw new Mistake({ code: 'ambiguous-date', text: typed, readings: [plain(date), plain(other)] });
  return dueOn(date);
}

const plain = ({ year, month, day }: CalendarDate): CalendarDate => ({ year, month, day });

/**
 * For each way to read a day, such as 5/1, the dates that it could be, the nearest first. Without a day, it is within
 * a week. Without a year, it is this year's or the next's.
 */
function readingsOf(text: string, today: Temporal.PlainDate): Temporal.PlainDate[][] {
  const after = (days: number) => today.add({ days });
  if (text === '') return [range(8).map(after)];
  if (calendar.due.days.includes(text)) return [[after(calendar.due.days.indexOf(text))]];
  const withYears = /\d{4}/.test(text) ? [text] : [`${text} ${today.year}`, `${text} ${today.year + 1}`];
  const dates = withYears.flatMap(datesIn).map((date) => Temporal.PlainDate.from(date));
  const months = new Set(dates.map(({ month }) => month));
  return [...months].map((month) => dates.filter((date) => date.month === month));
}

function datesIn(text: string): readonly CalendarDate[] {
  const date = resultOrMistake(() => parseDate(text));
  if (!(date instanceof Mistake)) return [date];
  return date.fact.code === 'ambiguous-date' ? date.fact.readings : [];
}
