// What happens to a database before its first use, and the doctor's rehearsal of that.
import { Kysely, sql } from 'kysely';
import { FatalError } from '../errors.js';
import { dialectFor, isSqlite } from './dialect.js';
import { migrate, pendingMigrations, TABLES } from './migrations.js';
import { misconfigurationOf } from './misconfiguration.js';

/** Migrates. Throws a `FatalError` for a database that the bot could never use as it is set up. */
export function prepare(url: string): Promise<void> {
  return inspecting(url, async (db, isCurrent) => {
    if (isSqlite(url)) await sql`pragma journal_mode = wal`.execute(db);
    if (!isCurrent) await migrate(db);
  });
}

/** Fails where `prepare` or a game's first write would, and changes nothing. */
export function rehearse(url: string): Promise<void> {
  return inspecting(url, async (db, isCurrent) => {
    // A running bot holds the lock now and then.
    if (isSqlite(url)) await sql`pragma busy_timeout = 5000`.execute(db);
    const write = isCurrent ? sql`delete from games where false` : sql`create table rehearsal (id integer)`;
    const transaction = await db.startTransaction().execute();
    await write.execute(transaction).finally(() => transaction.rollback().execute());
  });
}

async function inspecting(
  url: string,
  then: (db: Kysely<unknown>, isCurrent: boolean) => Promise<void>,
): Promise<void> {
  const db = new Kysely<unknown>({ dialect: dialectFor(url, { isPatient: true }) });
  try {
    if (!isSqlite(url)) await refuseWithoutRights(db);
    await then(db, (await pendingMigrations(db)).length === 0);
  } catch (error) {
    const misconfiguration = misconfigurationOf(error);
    throw misconfiguration ? new FatalError(misconfiguration) : error;
  } finally {
    await db.destroy();
  }
}

/** Another user may have made the tables. Without this, a missing right would show only in the middle of a game. */
async function refuseWithoutRights(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ name: string; role: string }>`
    select name, quote_ident(current_user) as role
    from unnest(${TABLES}::text[]) as name, unnest(array['select', 'insert', 'update', 'delete']) as privilege
    where not has_table_privilege(to_regclass(name), privilege)
    limit 1`.execute(db);
  const [lacking] = rows;
  if (lacking) {
    throw new FatalError(
      `The database's user may not read and write the table ${lacking.name}. As its owner, run: GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO ${lacking.role}`,
    );
  }
}
