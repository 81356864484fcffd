import { fileURLToPath } from 'node:url';
import { type Dialect, PostgresDialect, SqliteDialect } from 'kysely';

export const isSqlite = (url: string) => url.startsWith('file:');

export const sqlitePath = (url: string) =>
  url.startsWith('file://') ? fileURLToPath(url) : url.slice('file:'.length);

export const POOL_SIZE = 10;

/** Each driver is loaded only if it is used. A patient connection lets a statement run for as long as it takes. */
export function dialectFor(url: string, { isPatient = false } = {}): Dialect {
  return isSqlite(url)
    ? new SqliteDialect({ database: () => openFile(url) })
    : new PostgresDialect({ pool: () => openPostgres(url, isPatient) });
}

async function openFile(url: string) {
  const { openSqlite } = await import('./sqlite.js');
  return openSqlite(sqlitePath(url));
}

/** To psql these modes ask for encryption alone. By itself, pg would also want a certificate that it can verify. */
function asPsqlReadsIt(url: string): string {
  return /uselibpqcompat=/.test(url)
    ? url
    : url.replace(/[?&]sslmode=(?:require|prefer)\b/, '$&&uselibpqcompat=true');
}

async function openPostgres(url: string, isPatient: boolean) {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  // Times and sums are 64-bit, and far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: asPsqlReadsIt(url),
    types,
    connectionTimeoutMillis: 3000,
    max: POOL_SIZE,
    query_timeout: isPatient ? undefined : 10_000,
    keepAlive: true,
  });
  // A broken connection also fails its next query, which is where it is handled. Unheard, it would end the process.
  const ignore = () => {};
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}
