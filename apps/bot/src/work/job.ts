import type { MistakeFact } from '@magic-square/core/errors';
import type { Destination } from '../discord/view.js';

/** What a worker is sent. A calculation has no destination. */
export interface JobRequest {
  readonly name: string;
  readonly input: unknown;
  readonly destination: Destination | undefined;
  readonly budgetMs: number;
}

/** An error loses its class between threads, so a user's mistake travels as a fact. */
export type ValueOrMistake<Value> = { readonly value: Value } | { readonly mistake: MistakeFact };

export type JobResult<Value> = ValueOrMistake<Value> & { readonly ranOut: boolean };
