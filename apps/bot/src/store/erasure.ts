import { sql } from 'kysely';
import { Queries } from './queries.js';
import type { Database, Tables } from './schema.js';
import { serversSetAside } from './servers.js';

/** Other writes get their turn between batches. */
const BATCH = 500;

interface Owned<Row> {
  readonly key: readonly (keyof Row)[];
  readonly server?: keyof Row;
  readonly user?: keyof Row;
}

/** Whose each row is. Scores come after what adds to them. A game's rounds go with it. */
const OWNED: { readonly [Table in Exclude<keyof Tables, 'servers' | 'rounds'>]: Owned<Tables[Table]> } = {
  games: { key: ['id'], server: 'guild_id' },
  sittings: { key: ['course_id', 'user_id'], server: 'guild_id', user: 'user_id' },
  own_boards: { key: ['user_id', 'id'], server: 'guild_id', user: 'user_id' },
  rosters: { key: ['guild_id', 'user_id'], server: 'guild_id', user: 'user_id' },
  ratings: { key: ['user_id', 'skill'], user: 'user_id' },
  answers: { key: ['game_id', 'round', 'user_id'], server: 'guild_id', user: 'user_id' },
  daily_attempts: { key: ['scope', 'date', 'user_id'], server: 'scope', user: 'user_id' },
  scores: { key: ['guild_id', 'period', 'user_id'], server: 'guild_id', user: 'user_id' },
  names: { key: ['scope', 'user_id'], server: 'scope', user: 'user_id' },
  daily_puzzles: { key: ['scope', 'date'], server: 'scope' },
  daily_schedules: { key: ['guild_id'], server: 'guild_id' },
  short_days: { key: ['scope', 'date'], server: 'scope' },
  assignments: { key: ['id'], server: 'guild_id' },
  settings: { key: ['guild_id'], server: 'guild_id' },
  departures: { key: ['guild_id'], server: 'guild_id' },
};

/** Deletes one batch of an owner's rows. False if there were none. */
async function deleteSome(db: Database, owner: 'server' | 'user', id: string): Promise<boolean> {
  for (const [name, { key, [owner]: column }] of Object.entries(OWNED)) {
    if (!column) continue;
    const [table, keys] = [sql.table(name), sql.join(key.map((each) => sql.ref(each)))];
    const batch = sql`select ${keys} from ${table} where ${sql.ref(column)} = ${id} limit ${BATCH}`;
    const { numAffectedRows } = await sql`delete from ${table} where (${keys}) in (${batch})`.execute(db);
    if (numAffectedRows) return true;
  }
  return false;
}

/** Deleting what is stored about a person or a server. */
export class Erasure extends Queries {
  /** A channel's game goes on for the others, without a starter. */
  async forgetUser(userId: string): Promise<void> {
    await this.access.write(async (db) => {
      await db.deleteFrom('games').where('starter_id', '=', userId).where('solo', '=', 1).execute();
      await db.updateTable('games').set({ starter_id: null }).where('starter_id', '=', userId).execute();
    });
    while (await this.access.write((db) => deleteSome(db, 'user', userId)));
    await this.scrub();
  }

  /** Deletes one batch from a server that was set aside before this time. False if there is none. */
  purgeSome(leftBefore: number): Promise<boolean> {
    return this.access.write(async (db) => {
      const server = await serversSetAside(db).where('left_at', '<=', leftBefore).limit(1).executeTakeFirst();
      return server !== undefined && deleteSome(db, 'server', server.guild_id);
    });
  }

  /** Deletes one batch of the pupils' own boards, and the drafts of homework, untouched since this time. False if there is none. */
  expireSome(touchedBefore: number): Promise<boolean> {
    const batch = sql`select user_id, id from own_boards where touched_at <= ${touchedBefore} limit ${BATCH}`;
    return this.access.write(async (db) => {
      const deletions = [
        await sql`delete from own_boards where (user_id, id) in (${batch})`.execute(db),
        await sql`delete from assignments where status = 'draft' and set_at <= ${touchedBefore}`.execute(db),
      ];
      return deletions.some(({ numAffectedRows }) => numAffectedRows);
    });
  }

  scrub(): Promise<void> {
    return this.access.scrub();
  }
}
