import type { ExpressionBuilder } from 'kysely';
import { findRow, insertNew, Queries } from './queries.js';
import type { Database, GameRow, Tables } from './schema.js';

const isDue = (now: number) => (eb: ExpressionBuilder<Tables, 'games'>) => {
  const roundDue = eb
    .selectFrom('rounds')
    .select('number')
    .whereRef('game_id', '=', 'games.id')
    .whereRef('number', '=', 'games.round')
    .where((round) => round('deadline', '<=', now).or('tally_at', '<=', now));
  return eb.and([
    eb('lease_until', '<=', now),
    eb.or([
      eb('stopped', '=', 1),
      eb('phase', '=', 'open').and(eb.exists(roundDue)),
      eb('phase', '!=', 'open').and('due_at', '<=', now),
    ]),
  ]);
};

type Next = Pick<GameRow, 'phase'> & Partial<Pick<GameRow, 'round' | 'due_at'>>;

/** Ends a step and gives up the lease. False if the step outlasted its lease, and the game has since moved on. */
export async function moveOn(db: Database, { id, round, phase }: GameRow, next: Next): Promise<boolean> {
  const unmoved = db.updateTable('games').where((eb) => eb.and({ id, round, phase }));
  const moved = await unmoved.set({ ...next, lease_until: 0 }).executeTakeFirst();
  return moved.numUpdatedRows > 0;
}

/** Its rounds go with it. The answers stay, for the players' stats. */
export async function removeGame(db: Database, id: string): Promise<void> {
  await db.deleteFrom('games').where('id', '=', id).execute();
  await db
    .updateTable('answers')
    .set({ standing: 'practice' })
    .where((eb) => eb.and({ game_id: id, standing: 'pending' }))
    .execute();
}

export class Games extends Queries {
  /** False if a game already runs in the same slot. */
  create(game: GameRow): Promise<boolean> {
    return this.access.write((db) => insertNew(db, 'games', game));
  }

  find(id: string): Promise<GameRow | undefined> {
    return this.access.read((db) => findRow(db, 'games', { id }));
  }

  inSlots(slots: readonly string[]): Promise<GameRow[]> {
    return this.access.read((db) => db.selectFrom('games').selectAll().where('slot', 'in', slots).execute());
  }

  due(applicationId: string, now: number): Promise<Pick<GameRow, 'id' | 'guild_id'>[]> {
    return this.access.read((db) =>
      db
        .selectFrom('games')
        .select(['id', 'guild_id'])
        .where((eb) => eb('application_id', 'is', null).or('application_id', '=', applicationId))
        .where(isDue(now))
        .execute(),
    );
  }

  /** Takes the lease on a game that is due. Of several processes, one gets it. */
  async claim(id: string, now: number, until: number): Promise<GameRow | undefined> {
    const [game] = await this.access.write((db) =>
      db
        .updateTable('games')
        .set({ lease_until: until })
        .where('id', '=', id)
        .where(isDue(now))
        .returningAll()
        .execute(),
    );
    return game;
  }

  async moveOn(game: GameRow, next: Next): Promise<void> {
    await this.access.write((db) => moveOn(db, game, next));
  }

  async update(id: string, changes: Partial<Pick<GameRow, 'stopped' | 'token'>>): Promise<void> {
    await this.access.write((db) => db.updateTable('games').set(changes).where('id', '=', id).execute());
  }

  remove(id: string): Promise<void> {
    return this.access.write((db) => removeGame(db, id));
  }
}
