import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import Sqlite from 'libsql';
import { inject, onTestFinished } from 'vitest';
import { dialectFor, isSqlite } from '../src/store/dialect.js';

export const POSTGRES = process.env.TEST_POSTGRES_URL;
export const DATABASES = POSTGRES ? ['sqlite', 'postgres'] : ['sqlite'];

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'magic-square-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const sqliteFile = (url) => url.slice('file:'.length);

/** The bot goes on writing after it has replied, so it may hold SQLite's lock at any moment. */
const LOCK_PATIENCE_MS = 20_000;

/** Takes SQLite's write lock, as another program might. Returns what gives it back. */
export function lockSqlite(url) {
  const connection = new Sqlite(sqliteFile(url), { timeout: LOCK_PATIENCE_MS });
  onTestFinished(() => void connection.close());
  connection.exec('begin exclusive');
  return () => connection.exec('commit');
}

async function withDatabase(url, work) {
  const db = new Kysely({ dialect: dialectFor(url) });
  try {
    if (isSqlite(url)) await sql.raw(`pragma busy_timeout = ${LOCK_PATIENCE_MS}`).execute(db);
    return await work(db);
  } finally {
    await db.destroy();
  }
}

export function runSql(url, text) {
  return withDatabase(url, async (db) => (await sql.raw(text).execute(db)).rows);
}

/** It is removed when the whole run ends. */
export async function lastingDatabase(kind) {
  const run = inject('run');
  const name = `${run.name}_${randomBytes(4).toString('hex')}`;
  if (kind === 'sqlite') return `file:${join(run.folder, name)}.db`;
  await runSql(POSTGRES, `create database ${name}`);
  return Object.assign(new URL(POSTGRES), { pathname: name }).href;
}

export async function freshDatabase(kind) {
  if (kind === 'sqlite') return `file:${join(scratchFolder(), 'test.db')}`;
  const url = await lastingDatabase(kind);
  onTestFinished(() => runSql(POSTGRES, `drop database ${new URL(url).pathname.slice(1)} with (force)`));
  return url;
}

/** Runs statements in order, on one connection. */
export function runScript(url, statements) {
  return withDatabase(url, (db) =>
    db.connection().execute(async (connection) => {
      for (const statement of statements) await sql.raw(statement).execute(connection);
    }),
  );
}

/** Leaves it as a new one is after its migrations. */
export function clearDatabase(url) {
  return withDatabase(url, async (db) => {
    const tables = await db.introspection.getTables();
    await db.transaction().execute(async (transaction) => {
      for (const { name } of tables) await transaction.deleteFrom(name).execute();
    });
  });
}

/** The rows of every table, by its name. The database itself lists the tables, so a new one is never missed. */
function contents(url) {
  return withDatabase(url, async (db) => {
    const tables = [];
    for (const { name } of await db.introspection.getTables()) {
      tables.push({ name, rows: await db.selectFrom(name).selectAll().execute() });
    }
    return tables;
  });
}

/** Every row of every table, as text. */
export async function dump(url) {
  return JSON.stringify((await contents(url)).flatMap(({ rows }) => rows));
}

export async function emptyTables(url) {
  return (await contents(url)).filter(({ rows }) => rows.length === 0).map(({ name }) => name);
}
