import { distance } from 'fastest-levenshtein';
import { plainName } from './parse/characters.js';

const MOST_OFFERED = 3;
const LONGEST_COMPARED = 100;

export interface Near<Item> {
  readonly item: Item;
  /** The one of its names that is most like what was typed. */
  readonly name: string;
  /** At least half of the letters agree, so it may well have been meant. */
  readonly isClose: boolean;
}

/** The three items with a name most like a mistyped one. Those that are equally far stay in their order. */
export function nearestNamed<Item>(
  typed: string,
  items: readonly Item[],
  namesOf: (item: Item) => readonly string[],
): Near<Item>[] {
  const wanted = plainName(typed.slice(0, LONGEST_COMPARED));
  // As a share of the length, or else a short name would be near to everything.
  const gapTo = (name: string) => distance(wanted, name) / Math.max(wanted.length, name.length, 1);
  return items
    .map((item) =>
      namesOf(item)
        .map((name) => ({ item, name, gap: gapTo(plainName(name)) }))
        .reduce((best, each) => (each.gap < best.gap ? each : best)),
    )
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST_OFFERED)
    .map(({ item, name, gap }) => ({ item, name, isClose: gap <= 1 / 2 }));
}
