import type { Attempt, Progress } from '@magic-square/core/play';
import { sql } from 'kysely';
import { decodeFacts, encode } from './facts.js';
import { findRow, insertNew, Queries } from './queries.js';
import type { DailyAttemptRow, Database } from './schema.js';
import { DIRECT } from './schema.js';
import { credit } from './scores.js';
import type { Loaded, Revision, StateTable } from './states.js';

export type AttemptKey = Pick<DailyAttemptRow, 'scope' | 'date' | 'user_id'>;

type NextAttempt = Pick<Attempt, 'boards' | 'points'> & { readonly at: number };

const decoded = (row: DailyAttemptRow): Progress => ({
  ...row,
  boards: row.boards ? decodeFacts(row.boards) : null,
});

/** Each player's attempts at the daily puzzles. */
export class Attempts extends Queries implements StateTable<AttemptKey, Progress | undefined, NextAttempt> {
  /** Or takes it up again. */
  async begin(key: AttemptKey): Promise<Progress> {
    const fresh = { ...key, boards: null, hints: 0, misses: 0, points: 0 };
    const row = await this.access.write(async (db) =>
      (await insertNew(db, 'daily_attempts', fresh)) ? undefined : findRow(db, 'daily_attempts', key),
    );
    return row ? decoded(row) : fresh;
  }

  async load(key: AttemptKey): Promise<Loaded<Progress | undefined>> {
    const row = await this.access.read((db) => findRow(db, 'daily_attempts', key));
    return { state: row && decoded(row), revision: row?.boards ?? null };
  }

  /** Points beyond those that it had go to the leaderboard. */
  save(key: AttemptKey, revision: Revision, { boards, points, at }: NextAttempt): Promise<boolean> {
    return this.access.write(async (db) => {
      const [saved] = await attemptOf(db, key)
        .set({ boards: encode(boards) })
        .where((eb) => eb.and({ boards: revision }))
        .returning(['points', 'solved_at'])
        .execute();
      if (!saved || points <= saved.points) return saved !== undefined;

      await attemptOf(db, key)
        .set({ points, solved_at: saved.solved_at ?? at })
        .execute();
      if (key.scope !== DIRECT)
        await credit(db, key.scope, [{ userId: key.user_id, points: points - saved.points, at }]);
      return true;
    });
  }

  /** False if this result has been shared already. 0 points take that back. */
  async markShared(key: AttemptKey, points: number): Promise<boolean> {
    const changed = await this.access.write((db) =>
      attemptOf(db, key)
        .set({ shared_points: points })
        .where(sql`coalesce(shared_points, 0)`, '!=', points)
        .returning('date')
        .execute(),
    );
    return changed.length > 0;
  }

  /** The dates on which someone solved a puzzle here, and those that were too short to count against them. */
  streakDays(scope: string, user_id: string): Promise<{ solved: string[]; short: string[] }> {
    return this.access.read(async (db) => {
      const solved = await db
        .selectFrom('daily_attempts')
        .select('date')
        .where((eb) => eb.and({ scope, user_id }))
        .where('solved_at', 'is not', null)
        .execute();
      const short = await db.selectFrom('short_days').select('date').where('scope', '=', scope).execute();
      return { solved: solved.map(({ date }) => date), short: short.map(({ date }) => date) };
    });
  }
}

const attemptOf = (db: Database, key: AttemptKey) =>
  db.updateTable('daily_attempts').where((eb) => eb.and(key));
