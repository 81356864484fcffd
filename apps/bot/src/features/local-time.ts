import { Temporal } from 'temporal-polyfill';
import { zoned } from '../clock.js';

/** What the calendar and the clock on the wall show in a zone. */
export function localTime(now: number, zone: string): { date: string; minute: number } {
  const local = zoned(now, zone);
  return { date: `${local.toPlainDate()}`, minute: local.hour * 60 + local.minute };
}

export function dayBefore(date: string): string {
  return `${Temporal.PlainDate.from(date).subtract({ days: 1 })}`;
}

export const latestOf = (dates: readonly string[]) => dates.toSorted().at(-1) ?? '';

export function dayAfter(date: string): string {
  return `${Temporal.PlainDate.from(date).add({ days: 1 })}`;
}

/** When the clock on the wall shows this minute of a date. */
export function timeOn(date: string, minute: number, zone: string): number {
  return Temporal.PlainDate.from(date).toZonedDateTime({ timeZone: zone, plainTime: timeText(minute) })
    .epochMilliseconds;
}

export function timeText(minute: number): string {
  return new Temporal.PlainTime().add({ minutes: minute }).toString({ smallestUnit: 'minute' });
}
