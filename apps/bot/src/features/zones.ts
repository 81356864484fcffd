// The names by which people know their time zone.

import { Mistake } from '@magic-square/core/errors';
import { nearestNamed, plainName } from '@magic-square/core/text';
import { ZONE_NAMING } from '@magic-square/words/input';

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
const MOST_OFFERED = 3;

type Naming = (zone: string) => readonly string[];

const ianaNames: Naming = (zone) => [zone, zone.slice(zone.lastIndexOf('/') + 1)];

const placesByZone = new Map<string, string[]>();

/** Intl names a zone after its country, or after its city where the country has other zones that matter. */
const placeNames: Naming = (timeZone) => {
  const places =
    placesByZone.get(timeZone) ??
    ZONE_NAMING.flatMap(({ locale, place, others }) => {
      const parts = new Intl.DateTimeFormat(locale, {
        timeZone,
        timeZoneName: 'shortGeneric',
      }).formatToParts();
      const name = parts.find(({ type }) => type === 'timeZoneName')?.value ?? '';
      return [...(place.exec(name)?.slice(1) ?? []), ...(others[timeZone]?.split('|') ?? [])];
    });
  placesByZone.set(timeZone, places);
  return places;
};

const allNames: Naming = (zone) => [...ianaNames(zone), ...placeNames(zone)];

/** "Beijing time" is Beijing. */
const placeIn = (typed: string) =>
  plainName(ZONE_NAMING.reduce((text, { place }) => text.replace(place, '$1'), typed.trim()));

function zoneNamed(typed: string, namesOf: Naming): string | undefined {
  const wanted = placeIn(typed);
  return ZONES.find((zone) => namesOf(zone).some((name) => plainName(name) === wanted));
}

/** UTC+8 is the zone Etc/GMT-8, whose sign is the other way round. There is one for whole hours only. */
function zoneAtOffset(typed: string): string | undefined {
  const text = typed.normalize('NFKC').replace(/\s/g, '');
  const [, sign, digits] = /^(?:utc|gmt)?([-−–+])(\d{1,2})(?::?00)?$/i.exec(text) ?? [];
  const hours = Number(digits);
  if (hours === 0) return 'UTC';
  return hours <= (sign === '+' ? 14 : 12) ? `Etc/GMT${sign === '+' ? '-' : '+'}${hours}` : undefined;
}

/** A zone as people write it. */
export const zoneText = (zone: string) =>
  zone.replace(/^Etc\/GMT([-+])/, (_, sign) => (sign === '-' ? 'UTC+' : 'UTC-'));

export function zonesMatching(typed: string): string[] {
  const atOffset = zoneAtOffset(typed);
  if (atOffset) return [zoneText(atOffset)];
  const wanted = placeIn(typed);
  const containing = ZONES.filter((zone) => allNames(zone).some((name) => plainName(name).includes(wanted)));
  return [...new Set([zoneNamed(typed, allNames) ?? [], containing].flat())];
}

/** An IANA zone from its name, its place or its offset. Abbreviations such as IST mean several, and are refused. */
export function parseZone(typed: string): string {
  // Naming every place takes a moment the first time, so the IANA names come first.
  const zone = zoneAtOffset(typed) ?? zoneNamed(typed, ianaNames) ?? zoneNamed(typed, placeNames);
  if (zone) return zone;
  try {
    if (typed.includes('/'))
      return new Intl.DateTimeFormat('en', { timeZone: typed.trim() }).resolvedOptions().timeZone;
  } catch {
    // Refused below, like any other unknown name.
  }
  throw new Mistake({ code: 'not-a-zone', text: typed, offered: zonesLike(typed) });
}

function zonesLike(typed: string): string[] {
  // An abbreviation is no misspelt name, and is a letter or two from too many.
  if (new RegExp(`^[a-z]{0,${LONGEST_ABBREVIATION}}$`).test(plainName(typed))) return [];
  const containing = zonesMatching(typed);
  if (containing.length > 0 && containing.length <= MOST_OFFERED) return containing;
  const near = nearestNamed(typed, ZONES, ianaNames);
  return near.filter(({ isClose }) => isClose).map(({ item }) => item);
}
