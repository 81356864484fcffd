import type { MistakeFact } from '@magic-square/core/errors';
import type { Replies } from '../discord/job.js';
import type { Destination } from '../discord/view.js';

/** What a worker is sent. */
export interface Assignment {
  readonly name: string;
  readonly input: unknown;
  readonly destination: Destination;
  readonly budgetMs: number;
}

/** An error loses its class between threads, so a user's mistake travels as a fact. */
export type JobResult =
  { readonly messages: Replies; readonly ranOut: boolean } | { readonly mistake: MistakeFact };
