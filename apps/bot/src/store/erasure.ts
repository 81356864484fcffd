import type { Query } from './schema.js';

/** Deleting what is stored about a person or a server. */
export class Erasure {
  readonly #query: Query;

  constructor(query: Query) {
    this.#query = query;
  }

  /** A channel's game goes on for the others, without a starter. */
  async forgetUser(userId: string): Promise<void> {
    await this.#query((db) =>
      db.transaction().execute(async (trx) => {
        await trx.deleteFrom('games').where('starter_id', '=', userId).where('solo', '=', 1).execute();
        await trx.updateTable('games').set({ starter_id: null }).where('starter_id', '=', userId).execute();
        await trx.deleteFrom('answers').where('user_id', '=', userId).execute();
        await trx.deleteFrom('daily_attempts').where('user_id', '=', userId).execute();
      }),
    );
  }

  async forgetServer(guildId: string): Promise<void> {
    await this.#query((db) =>
      db.transaction().execute(async (trx) => {
        for (const table of ['games', 'answers', 'daily_schedules', 'servers'] as const) {
          await trx.deleteFrom(table).where('guild_id', '=', guildId).execute();
        }
        for (const table of ['daily_puzzles', 'daily_attempts'] as const) {
          await trx.deleteFrom(table).where('scope', '=', guildId).execute();
        }
      }),
    );
  }

  async knownServers(applicationId: string): Promise<string[]> {
    const rows = await this.#query((db) =>
      db.selectFrom('servers').select('guild_id').where('application_id', '=', applicationId).execute(),
    );
    return rows.map(({ guild_id }) => guild_id);
  }

  async rememberServer(guild_id: string, application_id: string): Promise<void> {
    await this.#query((db) =>
      db
        .insertInto('servers')
        .values({ guild_id, application_id })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
  }
}
