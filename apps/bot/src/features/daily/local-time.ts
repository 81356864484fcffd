import { InputError, plainName, quote } from '@magic-square/core/internal';
import { DAY_MS } from '../../clock.js';

const formats = new Map<string, Intl.DateTimeFormat>();

/** What the calendar and the clock on the wall show in a zone. */
export function localTime(now: number, timeZone: string): { date: string; minute: number } {
  const digits = {
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
  } as const;
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, hourCycle: 'h23', ...digits });
  formats.set(timeZone, format);
  const { year, month, day, hour, minute } = Object.fromEntries(
    format.formatToParts(now).map(({ type, value }) => [type, value]),
  );
  return { date: `${year}-${month}-${day}`, minute: Number(hour) * 60 + Number(minute) };
}

export function dayBefore(date: string): string {
  return new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);
}

/** 0 for Monday. */
export function weekdayOf(date: string | number): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** Reads 9, 09:30, 9.30, 0930, 9h30 and 9:30 pm as minutes after midnight. */
export function parseTime(text: string): number {
  const [, hours, minutes = '0', half] =
    /^(\d{1,2})(?:[:.h]?([0-5]\d)(?::00)?|h)? ?(?:([ap])\.?m\.?)?$/i.exec(text.normalize('NFKC').trim()) ??
    [];
  const hour = Number(hours);
  if (!(half ? hour >= 1 && hour <= 12 : hour < 24)) {
    throw new InputError(`${quote(text)} is not a time of day. Write it like 09:00, 17:30 or 5pm.`);
  }
  return (half ? (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour) * 60 + Number(minutes);
}

export function timeText(minute: number): string {
  return [Math.floor(minute / 60), minute % 60].map((part) => `${part}`.padStart(2, '0')).join(':');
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

export function zonesMatching(typed: string): string[] {
  const wanted = plainName(typed);
  return ZONES.filter((zone) => plainName(zone).includes(wanted));
}

/** An IANA zone from its name or its city, in any letter case. Abbreviations such as IST mean several, and are refused. */
export function parseZone(typed: string): string {
  const wanted = plainName(typed);
  const zone = ZONES.find((each) =>
    [each, each.split('/').at(-1) ?? ''].some((name) => plainName(name) === wanted),
  );
  if (zone) return zone;
  try {
    if (typed.includes('/'))
      return new Intl.DateTimeFormat('en', { timeZone: typed.trim() }).resolvedOptions().timeZone;
  } catch {
    // Refused below, like any other unknown name.
  }
  throw new InputError(
    `${quote(typed)} is not a time zone that I know. Pick one from the list, such as Europe/Berlin.`,
  );
}
