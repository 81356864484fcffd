import { range } from '../square.js';
import { Candidates } from './candidates.js';
import type { Gaps } from './gaps.js';
import { Ways } from './ways.js';

/** Trying more combinations than this on one line costs more than it saves. */
const MAX_COMBINATIONS = 150;

/** Draws the consequences of each choice, by striking candidates that no completion can use. */
export class Propagator {
  readonly candidates: Candidates;
  /** By line: how many contradictions it has shown. */
  readonly conflicts: Float64Array;
  /** Set by a contradiction, until `rewind`. */
  failed = false;
  readonly #gaps: Gaps;
  readonly #ways: Ways;
  readonly #decidedGaps: number[] = [];
  readonly #ranksWithOneHome: number[] = [];
  readonly #lineQueue: number[];
  readonly #isQueued: Uint8Array;
  #effort = 0;

  constructor(gaps: Gaps) {
    const lineCount = gaps.gapsOn.length;
    this.candidates = new Candidates(gaps.values.length);
    this.conflicts = new Float64Array(lineCount);
    this.#gaps = gaps;
    this.#ways = new Ways(gaps, this.candidates);
    this.#lineQueue = range(lineCount);
    this.#isQueued = new Uint8Array(lineCount).fill(1);
  }

  /** Roughly, how many candidates have been looked at. It stands in for time. */
  get effort(): number {
    return this.#effort + this.#ways.effort;
  }

  /** Draws one consequence, so that the caller can pause between them. False when none is left. */
  step(): boolean {
    if (this.failed) return false;
    const decided = this.#decidedGaps.pop();
    if (decided !== undefined) {
      this.#strikeElsewhere(decided);
      return true;
    }
    const rank = this.#ranksWithOneHome.pop();
    if (rank !== undefined) {
      this.#sendHome(rank);
      return true;
    }
    const line = this.#lineQueue.shift();
    if (line === undefined) return false;
    this.#review(line);
    if (this.failed) this.conflicts[line]++;
    return true;
  }

  assign(gap: number, rank: number): void {
    const ranks = this.candidates.ranks[gap];
    for (let i = this.candidates.sizes[gap] - 1; i >= 0; i--) {
      if (ranks[i] !== rank) this.strike(gap, ranks[i]);
    }
  }

  strike(gap: number, rank: number): void {
    const { sizes, homes } = this.candidates;
    this.failed ||= sizes[gap] === 1 || homes[rank] === 1;
    if (this.failed) return;
    this.candidates.strike(gap, rank);
    this.#effort += 4;
    if (sizes[gap] === 1) this.#decidedGaps.push(gap);
    if (homes[rank] === 1) this.#ranksWithOneHome.push(rank);
    for (const line of this.#gaps.linesAt[gap]) {
      if (!this.#isQueued[line]) this.#lineQueue.push(line);
      this.#isQueued[line] = 1;
    }
  }

  /** Returns to an earlier `candidates.strikes`, at which no consequence was left to draw. */
  rewind(strikes: number): void {
    this.candidates.rewind(strikes);
    this.failed = false;
    this.#decidedGaps.length = 0;
    this.#ranksWithOneHome.length = 0;
    this.#lineQueue.length = 0;
    this.#isQueued.fill(0);
  }

  #strikeElsewhere(decided: number): void {
    const { candidates } = this;
    const rank = candidates.lowest[decided];
    for (let gap = 0; gap < candidates.sizes.length; gap++) {
      if (gap !== decided && candidates.has(gap, rank)) this.strike(gap, rank);
    }
    this.#effort += candidates.sizes.length;
  }

  #sendHome(rank: number): void {
    let gap = 0;
    while (!this.candidates.has(gap, rank)) gap++;
    this.assign(gap, rank);
  }

  #review(line: number): void {
    const { values, gapsOn, shortfalls } = this.#gaps;
    const { sizes, lowest, highest } = this.candidates;
    const open: number[] = [];
    let sum = shortfalls[line];
    // How far any one gap may rise above its lowest candidate, or fall below its highest.
    let roomAbove = sum;
    let roomBelow = -sum;
    let combinations = 1;
    let widest = 1;
    for (const gap of gapsOn[line]) {
      roomAbove -= values[lowest[gap]];
      roomBelow += values[highest[gap]];
      combinations *= sizes[gap];
      if (sizes[gap] === 1) sum -= values[lowest[gap]];
      else open.push(gap);
      widest = Math.max(widest, sizes[gap]);
    }
    this.#effort += 4 * gapsOn[line].length;

    if (roomAbove < 0 || roomBelow < 0) this.failed = true;
    else if (open.length > 2 && combinations / widest > MAX_COMBINATIONS) {
      // Tighter bounds can tighten each other, so these strikes must be able to queue the line again.
      this.#isQueued[line] = 0;
      for (const gap of open) {
        this.#keepBetween(gap, values[highest[gap]] - roomBelow, values[lowest[gap]] + roomAbove);
      }
    } else {
      if (open.length > 0) this.#keepUsable(open, sum);
      this.#isQueued[line] = 0;
    }
  }

  #keepUsable(open: number[], sum: number): void {
    const { ranks, sizes } = this.candidates;
    // Carry the widest gap to the end.
    for (let i = 1; i < open.length; i++) {
      if (sizes[open[i - 1]] > sizes[open[i]]) [open[i - 1], open[i]] = [open[i], open[i - 1]];
    }
    this.#ways.list(open, sum);
    for (let index = 0; index < open.length; index++) {
      const gap = open[index];
      for (let i = sizes[gap] - 1; i >= 0; i--) {
        if (!this.#ways.uses(index, ranks[gap][i])) this.strike(gap, ranks[gap][i]);
      }
    }
  }

  #keepBetween(gap: number, low: number, high: number): void {
    const { values } = this.#gaps;
    const { lowest, highest } = this.candidates;
    while (!this.failed && values[lowest[gap]] < low) this.strike(gap, lowest[gap]);
    while (!this.failed && values[highest[gap]] > high) this.strike(gap, highest[gap]);
  }
}
