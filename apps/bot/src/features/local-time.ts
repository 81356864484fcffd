import { Mistake } from '@magic-square/core/errors';
import { inEnglish, nearestNamed, plainName } from '@magic-square/core/text';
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

/** Reads 9, 09:30, 9.30, 0930, 9h30 and 9:30 pm as minutes after midnight. */
export function parseTime(text: string): number {
  const [, hours, minutes = '0', half] =
    /^(\d{1,2})(?:[:.h]?([0-5]\d)(?::00)?|h)? ?(?:([ap])\.?m\.?)?$/i.exec(
      inEnglish(text.slice(0, 100).normalize('NFKC').trim(), 'time'),
    ) ?? [];
  const hour = Number(hours);
  if (!(half ? hour >= 1 && hour <= 12 : hour < 24)) {
    throw new Mistake({ code: 'not-a-time', text });
  }
  return (half ? (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour) * 60 + Number(minutes);
}

export function timeText(minute: number): string {
  return new Temporal.PlainTime().add({ minutes: minute }).toString({ smallestUnit: 'minute' });
}

/** Node lists some zones under their older names only, though it accepts both. */
const RENAMED = [
  'Asia/Kolkata',
  'Asia/Kathmandu',
  'Asia/Yangon',
  'Asia/Ho_Chi_Minh',
  'Europe/Kyiv',
  'America/Nuuk',
];
const ZONES = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), ...RENAMED])];

const LONGEST_ABBREVIATION = 4;

const namesOfZone = (zone: string) => [zone, zone.slice(zone.lastIndexOf('/') + 1)];

export function zonesMatching(typed: string): string[] {
  const wanted = plainName(typed);
  return ZONES.filter((zone) => plainName(zone).includes(wanted));
}

/** An IANA zone from its name or its city, in any letter case. Abbreviations such as IST mean several, and are refused. */
export function parseZone(typed: string): string {
  const wanted = plainName(typed);
  const zone = ZONES.find((each) => namesOfZone(each).some((name) => plainName(name) === wanted));
  if (zone) return zone;
  try {
    if (typed.includes('/'))
      return new Intl.DateTimeFormat('en', { timeZone: typed.trim() }).resolvedOptions().timeZone;
  } catch {
    // Refused below, like any other unknown name.
  }
  // An abbreviation is no misspelt name, and is a letter or two from too many.
  const near = wanted.length > LONGEST_ABBREVIATION ? nearestNamed(typed, ZONES, namesOfZone) : [];
  const offered = near.filter(({ isClose }) => isClose).map(({ item }) => item);
  throw new Mistake({ code: 'not-a-zone', text: typed, offered });
}
