// The one move of the local search: choose swaps whose differences add up to a line's error exactly.

/** For one cell of a line: the cells that it may swap with, and what each would add to the line. */
export interface Offer {
  readonly cell: number;
  readonly partners: readonly number[];
  readonly gains: readonly number[];
}

export type Swap = readonly [cell: number, partner: number];

/** Enough ways for a sum to be hit by chance, for each number that it could miss by. */
const WAYS_A_NUMBER = 12;
const MOST_WAYS = 2 ** 22;

/**
 * Takes the large gains greedily, and the small ones by meeting in the middle. If no choice is exact, the swaps are
 * the greedy ones alone. `effort` is the number of sums that were tried.
 */
export function chooseSwaps(
  offers: readonly Offer[],
  wanted: number,
): { swaps: Swap[]; isExact: boolean; effort: number } {
  const sized = offers.map((offer) => ({
    offer,
    size: offer.gains.reduce((most, gain) => Math.max(most, Math.abs(gain)), 0),
  }));
  sized.sort((a, b) => a.size - b.size);
  const halves: Offer[][] = [[], []];
  const ways = [1, 1];
  let [taken, spread] = [0, 1];
  for (; taken < sized.length && ways[0] * ways[1] < Math.min(MOST_WAYS, WAYS_A_NUMBER * spread); taken++) {
    const { offer, size } = sized[taken];
    const half = Number(ways[1] < ways[0]);
    halves[half].push(offer);
    ways[half] *= offer.gains.length + 1;
    spread += size;
  }

  // The small gains reach most sums round their average, so the greedy ones aim for that.
  const average = halves
    .flat()
    .reduce((sum, { gains }) => sum + gains.reduce((a, b) => a + b, 0) / (gains.length + 1), 0);
  const swaps: Swap[] = [];
  let left = wanted;
  for (let i = sized.length - 1; i >= taken; i--) {
    const { cell, partners, gains } = sized[i].offer;
    const missAfter = (gain: number) => Math.abs(left - gain - average);
    const best = gains.reduce((nearest, gain) => (missAfter(gain) < missAfter(nearest) ? gain : nearest), 0);
    if (best !== 0) swaps.push([cell, partners[gains.indexOf(best)]]);
    left -= best;
  }

  const [first, second] = halves.map(sumsOf);
  const placeOf = indexer(first);
  const match = second.findIndex((sum) => placeOf(left - sum) >= 0);
  const effort = first.length + second.length + 4 * offers.length;
  if (match < 0) return { swaps, isExact: false, effort };
  const exact = [...swapsAt(halves[0], placeOf(left - second[match])), ...swapsAt(halves[1], match)];
  return { swaps: [...swaps, ...exact], isExact: true, effort };
}

/** Of every choice. Its place in the list has a digit for each offer, with 0 for no swap. */
function sumsOf(offers: readonly Offer[]): number[] {
  const sums = [0];
  for (const { gains } of offers) {
    const { length } = sums;
    for (const gain of gains) for (let i = 0; i < length; i++) sums.push(sums[i] + gain);
  }
  return sums;
}

/** Finds the last place of a sum, or -1. A `Map` would take most of the search's time. */
function indexer(sums: readonly number[]): (sum: number) => number {
  const shift = Math.clz32(sums.length) - 1;
  const places = new Int32Array(2 ** (32 - shift)).fill(-1);
  const slotOf = (sum: number) => {
    let slot = Math.imul(sum, GOLDEN_RATIO_BITS) >>> shift;
    while (places[slot] >= 0 && sums[places[slot]] !== sum) slot = (slot + 1) & (places.length - 1);
    return slot;
  };
  for (let i = 0; i < sums.length; i++) places[slotOf(sums[i])] = i;
  return (sum) => places[slotOf(sum)];
}

/** Multiplying by it scatters numbers that lie close together. */
const GOLDEN_RATIO_BITS = 0x9e3779b9 | 0;

function swapsAt(offers: readonly Offer[], place: number): Swap[] {
  let rest = place;
  return offers.flatMap(({ cell, partners }): Swap[] => {
    const digit = rest % (partners.length + 1);
    rest = Math.floor(rest / (partners.length + 1));
    return digit === 0 ? [] : [[cell, partners[digit - 1]]];
  });
}
