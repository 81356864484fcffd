// The entry point of the thread that does all database work.

import { workerData } from 'piscina';
import { FatalError } from '../errors.js';
import { Attempts } from './attempts.js';
import { Classes } from './classes.js';
import { Connections } from './database.js';
import { Erasure } from './erasure.js';
import { Games } from './games.js';
import { Names } from './names.js';
import { isOutage } from './outage.js';
import { OwnBoards } from './own-boards.js';
import { Puzzles } from './puzzles.js';
import { Rosters } from './rosters.js';
import { Rounds } from './rounds.js';
import { Schedules } from './schedules.js';
import { Scores } from './scores.js';
import { Servers } from './servers.js';
import { Settings } from './settings.js';
import { Sittings } from './sittings.js';

const connections = new Connections(workerData.url);

const parts = {
  games: new Games(connections),
  rounds: new Rounds(connections),
  scores: new Scores(connections),
  names: new Names(connections),
  puzzles: new Puzzles(connections),
  attempts: new Attempts(connections),
  schedules: new Schedules(connections),
  sittings: new Sittings(connections),
  ownBoards: new OwnBoards(connections),
  rosters: new Rosters(connections),
  classes: new Classes(connections),
  servers: new Servers(connections),
  settings: new Settings(connections),
  erasure: new Erasure(connections),
  database: {
    ping: () => connections.read((db) => db.selectFrom('games').select('id').limit(1).execute()),
    close: () => connections.close(),
  },
};

export type Parts = typeof parts;

export interface Call {
  readonly part: keyof Parts;
  readonly method: string;
  readonly args: readonly unknown[];
}

/** An error loses its class and its code between threads, so it is judged here. */
export type CallResult =
  { readonly value: unknown } | { readonly outage: unknown } | { readonly fatal: string };

export default async function call({ part, method, args }: Call): Promise<CallResult> {
  try {
    return { value: await Reflect.get(parts[part], method).apply(parts[part], args) };
  } catch (error) {
    if (error instanceof FatalError) return { fatal: error.message };
    // The errors of libsql would arrive as empty objects.
    const plain =
      error instanceof Error ? Object.assign(new Error(error.message), { stack: error.stack }) : error;
    if (isOutage(error)) return { outage: plain };
    throw plain;
  }
}
