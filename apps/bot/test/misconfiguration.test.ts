// Databases that could never work as they are set up. The start refuses each, and the doctor says the same.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkDatabase } from '../src/doctor/database.js';
import { FatalError } from '../src/errors.js';
import { prepare } from '../src/store/preparation.js';
import { freshDatabase, POSTGRES, runSql, scratchFolder } from './databases.js';
import { emptyWorld } from './world.js';

async function expectRefused(url, fix) {
  const failure = await prepare(url).catch((error) => error);
  expect([failure instanceof FatalError, failure?.message]).toEqual([true, expect.stringMatching(fix)]);
  expect(await checkDatabase(url)).toMatchObject({ passed: false, detail: expect.stringMatching(fix) });
}

test('a file that is not a database, and a path that is not a file', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'notes'), 'These are notes, and SQLite did not write them.');
  await expectRefused(`file:${join(folder, 'notes')}`, /not a database.*restore a backup/);
  await expectRefused(`file:${folder}`, /at a file in a folder/);
  await expectRefused(`file:${join(folder, 'notes', 'bot.db')}`, /DATABASE_URL/);
});

test.each(['prefer', 'require', 'verify-full'])('sslmode=%s where the server has no TLS', async (mode) => {
  const server = createServer((socket) => socket.once('data', () => socket.end('N')));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  await expectRefused(
    `postgres://bot@127.0.0.1:${server.address().port}/bot?sslmode=${mode}`,
    /sslmode=disable/,
  );
});

test('a password that breaks the URL is not repeated', async () => {
  await expectRefused('postgres://bot:se#cret@127.0.0.1/bot', /^(?!.*cret).*%23/);
});

describe.skipIf(!POSTGRES)('on PostgreSQL', () => {
  const changed = (url, parts) => Object.assign(new URL(url), parts).href;

  /** A new database, and a user who has no rights in it. */
  async function withGuest() {
    const username = `guest_${randomBytes(4).toString('hex')}`;
    await runSql(POSTGRES, `create role ${username} login password 'guest'`);
    onTestFinished(() => runSql(POSTGRES, `drop role ${username}`));
    const owner = await freshDatabase('postgres');
    await runSql(owner, 'revoke create on schema public from public');
    const grant = (rights) => runSql(owner, `grant ${rights} to ${username}`);
    return { owner, guest: changed(owner, { username, password: 'guest' }), grant };
  }

  test.each([
    [{ pathname: 'no_such_database' }, /no_such_database.*createdb/],
    [{ username: 'no_such_user' }, /no_such_user.*Correct the user/],
    [{ search: 'sslmode=verify-full&sslrootcert=no-such.pem' }, /no-such.pem.*Correct the path/],
  ])('%o', (parts, fix) => expectRefused(changed(POSTGRES, parts), fix));

  test('a user who cannot create tables gets one line and status 78, and its fix works', async () => {
    const { guest, grant } = await withGuest();
    const world = await emptyWorld();
    const bot = world.spawnBot({ DATABASE_URL: guest });
    expect([await bot.exited, bot.stdout, world.discord.gateway.identifies]).toEqual([78, '', 0]);
    await expectRefused(guest, /permission denied/);
    await grant(/^.*GRANT (.*) TO .*\n$/.exec(bot.stderr)[1]);
    await prepare(guest);
    expect(await runSql(guest, 'select * from games')).toEqual([]);
  });

  test("a user of another's tables needs every right on each, and no right to create", async () => {
    const { owner, guest, grant } = await withGuest();
    await prepare(owner);
    await grant('select, insert, update on all tables in schema public');
    await grant('delete on games');
    await expectRefused(guest, /GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES.* TO guest_/);
    await grant('delete on all tables in schema public');
    await prepare(guest);
    expect(await checkDatabase(guest)).toMatchObject({ passed: true });
  });
});
