import { removeGame } from './games.js';
import { insertNew, Queries } from './queries.js';
import type { Database } from './schema.js';

/** The servers that have removed the last bot of this database. Their data waits, unused, to be purged. */
export function serversSetAside(db: Database) {
  const stillIn = db.selectFrom('servers').select('servers.guild_id');
  return db
    .selectFrom('departures')
    .select('departures.guild_id')
    .where('departures.guild_id', 'not in', stillIn);
}

/** Which servers each application's bot is in. */
export class Servers extends Queries {
  async of(applicationId: string): Promise<string[]> {
    const rows = await this.access.read((db) =>
      db.selectFrom('servers').select('guild_id').where('application_id', '=', applicationId).execute(),
    );
    return rows.map(({ guild_id }) => guild_id);
  }

  join(guild_id: string, application_id: string): Promise<void> {
    return this.access.write(async (db) => {
      await insertNew(db, 'servers', { guild_id, application_id });
      await db.deleteFrom('departures').where('guild_id', '=', guild_id).execute();
    });
  }

  leave(guild_id: string, application_id: string, left_at: number): Promise<void> {
    return this.access.write(async (db) => {
      await db
        .deleteFrom('servers')
        .where((eb) => eb.and({ guild_id, application_id }))
        .execute();
      await db
        .insertInto('departures')
        .values({ guild_id, left_at })
        .onConflict((conflict) => conflict.column('guild_id').doUpdateSet({ left_at }))
        .execute();
      const games = db
        .selectFrom('games')
        .select('id')
        .where('guild_id', '=', guild_id)
        .where('guild_id', 'in', serversSetAside(db));
      for (const { id } of await games.execute()) await removeGame(db, id);
    });
  }

  async isSetAside(guildId: string): Promise<boolean> {
    const rows = await this.access.read((db) =>
      serversSetAside(db).where('guild_id', '=', guildId).execute(),
    );
    return rows.length > 0;
  }
}
