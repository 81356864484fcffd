import { fileURLToPath } from 'node:url';
import { type Dialect, PostgresDialect, SqliteDialect } from 'kysely';

export const isSqlite = (url: string) => url.startsWith('file:');

/** Each driver is loaded only if it is used. */
export function dialectFor(url: string): Dialect {
  return isSqlite(url)
    ? new SqliteDialect({ database: () => openFile(url) })
    : new PostgresDialect({ pool: () => openPostgres(url) });
}

async function openFile(url: string) {
  const { openSqlite } = await import('./sqlite.js');
  return openSqlite(url.startsWith('file://') ? fileURLToPath(url) : url.slice('file:'.length));
}

async function openPostgres(connectionString: string) {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  // Times and sums are 64-bit, and far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: 3000,
    query_timeout: 10_000,
    keepAlive: true,
  });
  // A broken connection also fails its next query, which is where it is handled. Unheard, it would end the process.
  const ignore = () => {};
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}
