import { insertNew, Queries } from './queries.js';

/** Who is in each server's class. */
export class Rosters extends Queries {
  async join(guild_id: string, user_id: string): Promise<void> {
    await this.access.write((db) => insertNew(db, 'rosters', { guild_id, user_id }));
  }

  /** Their work is kept, and counts again if they come back. */
  async remove(guild_id: string, user_id: string): Promise<void> {
    await this.access.write((db) =>
      db
        .deleteFrom('rosters')
        .where((eb) => eb.and({ guild_id, user_id }))
        .execute(),
    );
  }

  async of(guildId: string, most: number): Promise<string[]> {
    const rows = await this.access.read((db) =>
      db
        .selectFrom('rosters')
        .select('user_id')
        .where('guild_id', '=', guildId)
        .orderBy('user_id')
        .limit(most)
        .execute(),
    );
    return rows.map(({ user_id }) => user_id);
  }
}
