import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dialectFor } from '@magic-square/bot/dialect';
import { Kysely, sql } from 'kysely';
import { BOT } from '../paths.js';
import { startStage } from '../stage.js';
import { sized } from '../trial.js';

/** The server that holds the million answers. */
export const BUSY_SERVER = '1';

/** More than a class report takes, in a trial too. */
const ANSWERS = sized(1_000_000, 25_000);

export interface LargeDatabase {
  readonly url: string;
  query<Row>(text: string): Promise<Row[]>;
  drop(): Promise<void>;
}

async function queryOn<Row>(url: string, text: string): Promise<Row[]> {
  const db = new Kysely({ dialect: dialectFor(url, { isPatient: true }) });
  try {
    return (await sql.raw<Row>(text).execute(db)).rows;
  } finally {
    await db.destroy();
  }
}

async function emptyDatabase(server: string | undefined): Promise<Omit<LargeDatabase, 'query'>> {
  if (!server) {
    const folder = mkdtempSync(join(tmpdir(), 'magic-square-'));
    return { url: `file:${join(folder, 'load.db')}`, drop: async () => rmSync(folder, { recursive: true }) };
  }
  const name = `load_${randomBytes(6).toString('hex')}`;
  await queryOn(server, `create database ${name}`);
  return {
    url: Object.assign(new URL(server), { pathname: name }).href,
    drop: async () => void (await queryOn(server, `drop database ${name} with (force)`)),
  };
}

/** A year of answers by 5,000 players, in SQLite or on a PostgreSQL server. The next start has to add them up. */
export async function largeDatabase(server: string | undefined): Promise<LargeDatabase> {
  const { url, drop } = await emptyDatabase(server);
  await (await startStage(BOT, { env: { DATABASE_URL: url } })).close();
  const query = <Row>(text: string) => queryOn<Row>(url, text);
  await query(`insert into answers (game_id, round, user_id, guild_id, mode, correct, points, answered_at, standing)
    with recursive counted(i) as (select cast(0 as bigint) union all select i + 1 from counted where i + 1 < ${ANSWERS})
    select 'game' || (i / 100), i / 20 % 5 + 1, cast(900000000000000000 + i * 7919 % 5000 as text), '${BUSY_SERVER}',
      'row-sums', 1, 100 + i % 21, ${Date.now()} - i * 31000, 'contested' from counted`);
  await query(
    `insert into names (scope, user_id, name) select distinct guild_id, user_id, 'Player' from answers`,
  );
  await query("delete from kysely_migration where name >= '003'");
  return { url, query, drop };
}
