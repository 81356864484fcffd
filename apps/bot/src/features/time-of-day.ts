import { Mistake } from '@magic-square/core/errors';
import { inEnglish } from '@magic-square/core/text';
import { calendar } from '@magic-square/words/input';
import { timeText } from './local-time.js';

/** A time as it was said, before its half of the day is settled. */
export interface SaidTime {
  readonly hour: number;
  readonly minute: number;
  /** The first and last hour of the part of the day that was named. */
  readonly during: readonly [first: number, last: number] | undefined;
  /** Written as only the 24-hour clock writes it. */
  readonly is24Hour: boolean;
}

/** Dates and times in any of our languages, as lower-case English. */
export function timeInEnglish(typed: string): string {
  const text = inEnglish(typed.slice(0, 100).normalize('NFKC').trim(), 'time').toLowerCase();
  return calendar.clock.inFigures(text.replace(/[\s,]+/g, ' ').trim());
}

/** The time of day in such a text, if it has one, and the rest of the text. */
export function timeIn(text: string): { time?: SaidTime; rest: string } {
  const { figures, partsOfDay } = calendar.clock;
  const [, hours, minutes] = figures.exec(text) ?? [];
  if (!hours) return { rest: text };
  const rest = text.replace(figures, ' ');
  const part = partsOfDay.find(({ name }) => name.test(rest));
  const hour = Number(hours);
  const is24Hour = hours.startsWith('0') || hour > 12 || (hour === 12 && minutes !== undefined);
  return {
    time: { hour, minute: Number(minutes ?? 0), during: part?.hours, is24Hour },
    rest: part ? rest.replace(part.name, ' ') : rest,
  };
}

/** Minutes after midnight, or undefined if there is no such time. Never guesses between morning and evening. */
export function minuteOfDay({ hour, minute, during, is24Hour }: SaidTime, typed: string): number | undefined {
  const [first, last] = during ?? [0, 23];
  const readings = hour === 0 || hour > 12 || (is24Hour && !during) ? [hour] : [hour % 12, (hour % 12) + 12];
  const [early, late] = readings
    .filter((each) => each >= first && each <= last)
    .map((each) => each * 60 + minute);
  if (early === undefined || late === undefined) return early;
  throw new Mistake({ code: 'ambiguous-hour', text: typed, readings: [timeText(early), timeText(late)] });
}

/** A time alone, as minutes after midnight. Bare figures, such as 9, 9.30, 0930 and 9h30, are on the 24-hour clock. */
export function parseTime(typed: string): number {
  const text = timeInEnglish(typed);
  const [, hours, minutes = '0'] = /^([01]?\d|2[0-3])(?:[:.h]?([0-5]\d)(?::00)?|h)?$/.exec(text) ?? [];
  if (hours) return Number(hours) * 60 + Number(minutes);
  const { time, rest } = timeIn(text);
  const minute = time && rest.trim() === '' ? minuteOfDay(time, typed) : undefined;
  if (minute === undefined) throw new Mistake({ code: 'not-a-time', text: typed });
  return minute;
}
