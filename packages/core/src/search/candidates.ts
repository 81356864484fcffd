/**
 * Which values each gap can still take, by rank. A gap's candidates are a sparse set: a struck rank moves
 * just behind the live ones, so taking the strike back only has to grow the set again.
 */
export class Candidates {
  /** By gap: its candidates are the first `sizes[gap]` of these, in no order. */
  readonly ranks: Uint16Array[];
  readonly sizes: Int32Array;
  readonly lowest: Int32Array;
  readonly highest: Int32Array;
  /** By rank: how many gaps can take it. */
  readonly homes: Int32Array;
  /** How many strikes have been made, and so a point to rewind to. */
  strikes = 0;
  /** By gap and rank: where the rank stands in `ranks[gap]`. */
  readonly #places: Uint16Array[];
  /** By strike: its gap. */
  readonly #trail: Uint16Array;

  constructor(count: number) {
    const all = Uint16Array.from({ length: count }, (_, rank) => rank);
    this.ranks = Array.from(all, () => all.slice());
    this.sizes = new Int32Array(count).fill(count);
    this.lowest = new Int32Array(count);
    this.highest = new Int32Array(count).fill(count - 1);
    this.homes = new Int32Array(count).fill(count);
    this.#places = Array.from(all, () => all.slice());
    this.#trail = new Uint16Array(count * count);
  }

  has(gap: number, rank: number): boolean {
    return this.#places[gap][rank] < this.sizes[gap];
  }

  /** The rank must be a candidate, and not the only one. */
  strike(gap: number, rank: number): void {
    const ranks = this.ranks[gap];
    const places = this.#places[gap];
    const last = --this.sizes[gap];
    ranks[places[rank]] = ranks[last];
    places[ranks[last]] = places[rank];
    ranks[last] = rank;
    places[rank] = last;
    while (places[this.lowest[gap]] >= last) this.lowest[gap]++;
    while (places[this.highest[gap]] >= last) this.highest[gap]--;
    this.homes[rank]--;
    this.#trail[this.strikes++] = gap;
  }

  rewind(strikes: number): void {
    while (this.strikes > strikes) {
      const gap = this.#trail[--this.strikes];
      const rank = this.ranks[gap][this.sizes[gap]++];
      if (rank < this.lowest[gap]) this.lowest[gap] = rank;
      if (rank > this.highest[gap]) this.highest[gap] = rank;
      this.homes[rank]++;
    }
  }
}
