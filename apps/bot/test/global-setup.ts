// Names the run, and afterwards removes the databases that its tests shared.
import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export default function setup({ provide }) {
  const name = `magic_square_${randomBytes(4).toString('hex')}`;
  const folder = join(tmpdir(), name);
  provide('run', { name, folder });
  return async () => {
    rmSync(folder, { recursive: true, force: true });
    if (process.env.TEST_POSTGRES_URL) await dropDatabases(name);
  };
}

async function dropDatabases(prefix) {
  const client = new pg.Client(process.env.TEST_POSTGRES_URL);
  await client.connect();
  const { rows } = await client.query('select datname from pg_database where starts_with(datname, $1)', [
    prefix,
  ]);
  for (const { datname } of rows) await client.query(`drop database ${datname} with (force)`);
  await client.end();
}
