import type { BoardInPlay } from '@magic-square/core/play';
import { decodeFacts, encode } from './facts.js';
import { findRow, insertNew, Queries } from './queries.js';
import type { Tables } from './schema.js';
import type { Loaded, Revision, StateTable } from './states.js';

type Row = Tables['own_boards'];
type Key = Pick<Row, 'user_id' | 'id'>;
type Next = Pick<Row, 'guild_id' | 'touched_at'> & { readonly inPlay: BoardInPlay };

export class OwnBoards extends Queries implements StateTable<Key, BoardInPlay | undefined, Next> {
  async load(key: Key): Promise<Loaded<BoardInPlay | undefined>> {
    const row = await this.access.read((db) => findRow(db, 'own_boards', key));
    return { state: row && decodeFacts(row.state), revision: row?.state ?? null };
  }

  save(key: Key, revision: Revision, { inPlay, ...rest }: Next): Promise<boolean> {
    const changes = { ...rest, state: encode(inPlay) };
    return this.access.write(async (db) => {
      if (revision === null) return insertNew(db, 'own_boards', { ...key, ...changes });
      const { numUpdatedRows } = await db
        .updateTable('own_boards')
        .set(changes)
        .where((eb) => eb.and({ ...key, state: revision }))
        .executeTakeFirstOrThrow();
      return numUpdatedRows > 0;
    });
  }
}
