import { Queries } from './queries.js';
import type { SettingsRow } from './schema.js';

/** What each server's managers have chosen. A server that never used /settings has no row. */
export class Settings extends Queries {
  all(): Promise<SettingsRow[]> {
    return this.access.read((db) => db.selectFrom('settings').selectAll().execute());
  }

  /** Leaves the other settings as they are. Resolves to them all. */
  change(guild_id: string, changes: Partial<Omit<SettingsRow, 'guild_id'>>): Promise<SettingsRow> {
    const row = { guild_id, ...changes };
    return this.access.write((db) =>
      db
        .insertInto('settings')
        .values(row)
        .onConflict((conflict) => conflict.column('guild_id').doUpdateSet(row))
        .returningAll()
        .executeTakeFirstOrThrow(),
    );
  }
}
