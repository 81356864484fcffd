import { sql } from 'kysely';
import { weekOf } from '../clock.js';
import { Queries } from './queries.js';
import { zoneOf } from './schedules.js';
import type { AnswerRow, Database } from './schema.js';
import { serversSetAside } from './servers.js';

export interface PlayerPoints {
  readonly userId: string;
  readonly points: number;
}

export interface Leaderboard {
  /** The best first. */
  readonly top: readonly PlayerPoints[];
  /** The caller, if they have points. */
  readonly caller?: (PlayerPoints & { readonly place: number }) | undefined;
}

export const ALL_TIME = 0;

/** Both databases limit the parameters of one statement. */
const ROWS_A_STATEMENT = 1000;

/** Adds to the running totals, in the transaction that earns the points. Each player may be named once. */
export async function credit(
  db: Database,
  guild_id: string,
  earned: readonly (PlayerPoints & { readonly at: number })[],
): Promise<void> {
  const zone = await zoneOf(db, guild_id);
  const rows = earned
    .filter(({ points }) => points > 0)
    // Transactions that lock rows in the same order cannot deadlock.
    .sort((a, b) => a.userId.localeCompare(b.userId))
    .flatMap(({ userId, points, at }) =>
      [ALL_TIME, weekOf(at, zone)].map((period) => ({ guild_id, period, user_id: userId, points })),
    );
  while (rows.length > 0) {
    await db
      .insertInto('scores')
      .values(rows.splice(0, ROWS_A_STATEMENT))
      .onConflict((conflict) =>
        conflict
          .columns(['guild_id', 'period', 'user_id'])
          .doUpdateSet({ points: sql`scores.points + excluded.points` }),
      )
      .execute();
  }
}

export class Scores extends Queries {
  /** `period` is `ALL_TIME` or a `weekOf`. */
  leaderboard(guild_id: string, period: number, length: number, callerId = ''): Promise<Leaderboard> {
    return this.access.read(async (db) => {
      const scores = db.selectFrom('scores').where((eb) => eb.and({ guild_id, period }));
      const standings = scores.select(['user_id as userId', 'points']);
      const top = await standings.orderBy('points', 'desc').orderBy('user_id').limit(length).execute();
      const own = await standings.where('user_id', '=', callerId).executeTakeFirst();
      if (!own) return { top };
      const { ahead } = await scores
        .select(({ fn }) => fn.countAll<number>().as('ahead'))
        .where('points', '>', own.points)
        .executeTakeFirstOrThrow();
      return { top, caller: { ...own, place: ahead + 1 } };
    });
  }

  /** A player's answers in closed rounds everywhere, the earliest first. */
  history(userId: string): Promise<Pick<AnswerRow, 'mode' | 'correct'>[]> {
    return this.access.read((db) =>
      db
        .selectFrom('answers')
        .select(['mode', 'correct'])
        .where('user_id', '=', userId)
        .where('standing', '!=', 'pending')
        .where((eb) => eb('guild_id', 'is', null).or('guild_id', 'not in', serversSetAside(db)))
        .orderBy('answered_at')
        .execute(),
    );
  }
}
