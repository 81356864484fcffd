import type { MistakeFact } from '@magic-square/core/errors';
import type { Words } from '@magic-square/words';
import type { Message } from '../discord/message.js';
import type { Destination, View } from '../discord/view.js';

/** By how long a job takes: milliseconds, about a second, or many. None waits behind one that is far longer. */
export type LaneName = 'small' | 'large' | 'slow';

/** Views that take too long for the event loop. The input crosses threads, so it is plain data. */
export interface Job<Input> {
  readonly name: string;
  readonly lane: LaneName;
  /** Where it starts again if it runs out of time. */
  readonly nextLane?: LaneName;
  /** Its loops poll `outOfTime`, and it answers with what it has by then. */
  views(input: Input, words: Words, outOfTime: () => boolean): View | readonly View[];
}

/** What a worker is sent. */
export interface Assignment {
  readonly name: string;
  readonly input: unknown;
  readonly destination: Destination;
  readonly budgetMs: number;
}

export type Messages = readonly [Message, ...Message[]];

/** An error loses its class between threads, so a user's mistake travels as a fact. */
export type JobResult =
  { readonly messages: Messages; readonly ranOut: boolean } | { readonly mistake: MistakeFact };
