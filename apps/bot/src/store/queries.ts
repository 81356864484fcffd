import type { Insertable, Kysely } from 'kysely';
import type { Access, Database, Tables } from './schema.js';

type TableName = keyof Tables;

/** Kysely cannot type a query on any table, so the functions here state their types themselves. */
const untyped = (db: Database) => db as unknown as Kysely<Record<string, Record<string, unknown>>>;

export async function findRow<Name extends TableName>(db: Database, table: Name, key: Partial<Tables[Name]>) {
  const row = await untyped(db)
    .selectFrom<string>(table)
    .selectAll()
    .where((eb) => eb.and(key))
    .executeTakeFirst();
  return row as Tables[Name] | undefined;
}

/** False if a row with its key is there already. */
export async function insertNew<Name extends TableName>(
  db: Database,
  table: Name,
  row: Insertable<Tables[Name]>,
): Promise<boolean> {
  const inserting = untyped(db)
    .insertInto<string>(table)
    .values(row)
    .onConflict((conflict) => conflict.doNothing());
  return Boolean((await inserting.executeTakeFirst()).numInsertedOrUpdatedRows);
}

/** The queries on one subject. */
export abstract class Queries {
  protected readonly access: Access;

  constructor(access: Access) {
    this.access = access;
  }
}
