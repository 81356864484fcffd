import { Queries } from './queries.js';

/** Players' display names, for the lists that they appear in. */
export class Names extends Queries {
  async remember(scope: string, user_id: string, name: string): Promise<void> {
    await this.access.write((db) =>
      db
        .insertInto('names')
        .values({ scope, user_id, name })
        .onConflict((conflict) =>
          conflict.columns(['scope', 'user_id']).doUpdateSet({ name }).where('names.name', '!=', name),
        )
        .execute(),
    );
  }

  async of(scope: string, userIds: readonly string[]): Promise<Map<string, string>> {
    if (userIds.length === 0) return new Map();
    const rows = await this.access.read((db) =>
      db.selectFrom('names').selectAll().where('scope', '=', scope).where('user_id', 'in', userIds).execute(),
    );
    return new Map(rows.map(({ user_id, name }) => [user_id, name]));
  }
}
