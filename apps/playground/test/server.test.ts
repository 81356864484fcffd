import { spawnSync } from 'node:child_process';
import { request } from 'node:http';
import { fileURLToPath } from 'node:url';
import { beforeEach, expect, test } from 'vitest';
import { freshDatabase, scratchFolder } from '../../bot/test/databases.js';
import { startPlayground } from '../src/playground.js';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
let playground;
beforeEach(async () => {
  playground = await startPlayground(0, await freshDatabase('sqlite'));
  return playground.stop;
});

function post(headers) {
  return new Promise((resolve) => {
    request(`${playground.url}/act`, { method: 'POST', headers }, (response) =>
      resolve(response.resume().statusCode),
    ).end(JSON.stringify({ type: 'suggest', text: '/' }));
  });
}

test('only its own page can drive it', async () => {
  const statuses = [
    { origin: playground.url },
    { origin: 'https://other.example' },
    { origin: 'null' },
    { host: 'other.example' },
  ].map(post);
  expect(await Promise.all(statuses)).toEqual([200, 403, 403, 403]);
});

test('a port in use gets a clear message', () => {
  const env = { PORT: new URL(playground.url).port };
  const { status, stderr } = spawnSync(process.execPath, [MAIN], {
    env,
    cwd: scratchFolder(),
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Port \d+ is already in use.*\n$/)]);
});
