import type { Attempt, Progress, Tier } from '@magic-square/core/play';
import { sql } from 'kysely';
import { decodeFacts, encode } from './facts.js';
import { findRow, Queries } from './queries.js';
import type { DailyAttemptRow, Database } from './schema.js';
import { DIRECT } from './schema.js';
import { credit } from './scores.js';
import type { Loaded, Revision, StateTable } from './states.js';

export type AttemptKey = Pick<DailyAttemptRow, 'scope' | 'date' | 'user_id'>;

/** With the puzzle that was shown last. */
type StoredProgress = Progress & { readonly tier: Tier };

type NextAttempt = Pick<Attempt, 'boards' | 'points'> & { readonly tier: Tier; readonly at: number };

const decoded = (row: DailyAttemptRow): StoredProgress => ({
  ...row,
  boards: row.boards ? decodeFacts(row.boards) : null,
  tier: row.tier ?? 'own',
});

/** Each player's attempts at the daily puzzles. */
export class Attempts
  extends Queries
  implements StateTable<AttemptKey, StoredProgress | undefined, NextAttempt>
{
  /** Or takes it up again: at this puzzle, or else at the one that was shown last. */
  async begin(key: AttemptKey, tier?: Tier): Promise<StoredProgress> {
    const row = await this.access.write((db) =>
      db
        .insertInto('daily_attempts')
        .values({ ...key, tier, hints: 0, misses: 0, points: 0 })
        .onConflict((conflict) =>
          conflict
            .columns(['scope', 'date', 'user_id'])
            .doUpdateSet({ tier: sql`coalesce(excluded.tier, daily_attempts.tier)` }),
        )
        .returningAll()
        .executeTakeFirstOrThrow(),
    );
    return decoded(row);
  }

  async load(key: AttemptKey): Promise<Loaded<StoredProgress | undefined>> {
    const row = await this.access.read((db) => findRow(db, 'daily_attempts', key));
    return { state: row && decoded(row), revision: row?.boards ?? null };
  }

  /** Points beyond those that it had go to the leaderboard. */
  save(key: AttemptKey, revision: Revision, { boards, points, tier, at }: NextAttempt): Promise<boolean> {
    return this.access.write(async (db) => {
      const [saved] = await attemptOf(db, key)
        .set({ boards: encode(boards), tier })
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
