import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { dialectFor } from '../src/store/dialect.js';

export const POSTGRES = process.env.TEST_POSTGRES_URL;
export const DATABASES = POSTGRES ? ['sqlite', 'postgres'] : ['sqlite'];

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'magic-square-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function runSql(url, text) {
  const db = new Kysely({ dialect: dialectFor(url) });
  try {
    return (await sql.raw(text).execute(db)).rows;
  } finally {
    await db.destroy();
  }
}

export async function freshDatabase(kind) {
  if (kind === 'sqlite') return `file:${join(scratchFolder(), 'test.db')}`;
  const name = `test_${randomBytes(6).toString('hex')}`;
  await runSql(POSTGRES, `create database ${name}`);
  onTestFinished(() => runSql(POSTGRES, `drop database ${name} with (force)`));
  return Object.assign(new URL(POSTGRES), { pathname: name }).href;
}

/** Every row of every table, as text. */
export async function dump(url) {
  const tables = [
    'servers',
    'games',
    'rounds',
    'answers',
    'daily_puzzles',
    'daily_attempts',
    'daily_schedules',
  ];
  const rows = [];
  for (const table of tables) rows.push(await runSql(url, `select * from ${table}`));
  return JSON.stringify(rows);
}
