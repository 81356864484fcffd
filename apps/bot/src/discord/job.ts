import type { ScannedSquare } from '@magic-square/scan';
import type { Words } from '@magic-square/words';
import type { Paint } from './files.js';
import type { Message } from './message.js';
import type { Destination, View } from './view.js';

/** By how long a job takes: milliseconds, about a second, or many. None waits behind one that is far longer. */
export type LaneName = 'small' | 'large' | 'slow';

export interface Scheduling {
  readonly name: string;
  readonly lane: LaneName;
  /** Where it starts again if it runs out of time. */
  readonly nextLane?: LaneName;
}

/** Views that take too long for the event loop. The input crosses threads, so it is plain data. */
export interface Job<Input> extends Scheduling {
  /** Whether equal inputs may share one reply. Never for a job that holds someone's own text. */
  readonly isShared?: boolean;
  /** Its loops poll `outOfTime`, and it answers with what it has by then. */
  views(input: Input, words: Words, outOfTime: () => boolean): View | readonly View[];
}

/**
 * The same job, tried first where it will not wait. It is then not shared: it is soon made again, and a cache of many
 * small files costs far more memory than it holds.
 */
export const inSmallLane = <Input>(job: Job<Input>): Job<Input> => ({
  ...job,
  isShared: false,
  lane: 'small',
  nextLane: job.lane,
});

/** Like a job, but for plain data that is to be stored. */
export interface Calculation<Input, Result> extends Scheduling {
  result(input: Input, outOfTime: () => boolean): Result;
}

export type Replies = readonly [Message, ...Message[]];

/** The threads that compose jobs' views and paint pictures. */
export interface Workers {
  readonly paint: Paint;
  run<Input>(
    userId: string,
    job: Job<Input>,
    destination: Destination,
    prepare: () => Input | Promise<Input>,
  ): Promise<Replies>;
  calculate<Input, Result>(
    userId: string,
    calculation: Calculation<Input, Result>,
    input: Input,
  ): Promise<Result>;
  /** The squares in a picture, which is downloaded only once there is room for it. */
  scan(userId: string, download: () => Promise<Uint8Array>): Promise<ScannedSquare[]>;
}
