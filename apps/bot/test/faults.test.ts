import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { TLSSocket } from 'node:tls';
import { fileURLToPath } from 'node:url';
import { isPrivate } from '@magic-square/fake-discord';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WorkPool } from '../src/work/pool.js';
import { skipLoginPause, skippableTimeouts } from './clock.js';
import { lockSqlite, POSTGRES, runSql } from './databases.js';
import { answerQuestion, closeRound, nextQuestion, reachDeadline, revealOf, roundOpens } from './players.js';
import { sharedPool } from './shared.js';
import { blocksOf, emptyWorld, fileNames, startWorld, TOKEN } from './world.js';

const WORKER = fileURLToPath(new URL('unreliable-worker.mjs', import.meta.url));

const play = (actor, rounds = 1) => actor.command('quiz play', { mode: 'row-sums', rounds });
const publicMessages = (world) => world.cy.messages.map(({ content }) => content.slice(0, 11));

/** The bot still answers, and has logged no token. */
async function expectAlive(world) {
  const tokens = [TOKEN, ...world.discord.interactions.keys()];
  expect(blocksOf(await world.reply(world.ada.command('magic', { n: 3, private: true })))).toHaveLength(1);
  const logs = JSON.stringify(world.logs);
  expect(tokens.filter((token) => logs.includes(token))).toEqual([]);
}

test('after the gateway drops, it resumes and answers what it missed', async () => {
  const world = await startWorld();
  world.discord.gateway.drop();
  expect(blocksOf(await world.reply(world.ada.command('magic', { n: 3 })))).toHaveLength(1);
  expect(world.discord.gateway).toMatchObject({ identifies: 1, resumes: 1 });
});

test('after its session is invalidated, it identifies again and the game goes on', async () => {
  const world = await startWorld();
  const question = await world.reply(play(world.ada));
  await world.reply(await answerQuestion(world, world.ada, question));
  skipLoginPause();
  world.discord.gateway.invalidate();
  await world.discord.until(() => world.discord.gateway.identifies === 2);
  await expectAlive(world);
  expect((await closeRound(world, world.ada, question, 1)).content).toContain('Right (1 of 1)');
});

test.each([
  ['429', { error: 'rateLimited' }],
  ['500', { error: 'serverError', times: 2 }],
  ['500 after it took effect, and so 40060', { error: 'serverError', afterwards: true }],
])('when REST answers %s, everything is posted and scored once', async (_, fault) => {
  const world = await startWorld({ faults: true });
  const { ada, discord, reply } = world;
  discord.rest.fail({ on: /callback/, ...fault });
  const question = await reply(play(ada, 2));
  await vi.waitUntil(() => world.logs.some(({ msg }) => msg === 'Answered'), 20_000);
  for (const on of [/callback/, /POST \/channels/, /PATCH/]) discord.rest.fail({ on, ...fault });
  expect((await reply(await answerQuestion(world, ada, question))).content).toContain('Locked in');
  await closeRound(world, ada, question, 1);
  await closeRound(world, ada, await nextQuestion(world, ada, 2), 2);
  expect((await world.seen(ada, /scoreboard/)).content).toContain('120 points');
  expect(publicMessages(world)).toEqual(['**Round 1 o', '**Answer to', '**Round 2 o', '**Game over']);
  await expectAlive(world);
});

test('a reveal that keeps failing is tried again later', async () => {
  const world = await startWorld({ faults: true });
  const question = await world.reply(play(world.ada));
  world.discord.rest.fail({ on: /PATCH/, error: 'serverError', times: 4 });
  await reachDeadline(world, question);
  await vi.waitUntil(() => world.logs.some(({ msg }) => msg === 'A background task failed'), 20_000);
  world.clock.time += 5000;
  expect((await revealOf(world, world.ada, 1)).id).toBe(question.id);
  await expectAlive(world);
});

test('a game whose first question is lost to 10062 does not block the channel', async () => {
  const world = await startWorld({ faults: true });
  const { id } = play(world.ada);
  world.discord.rest.fail({ on: new RegExp(`${id}.*callback`), error: 'unknownInteraction', times: 9 });
  await vi.waitUntil(() => world.logs.some(({ err }) => err?.code === 10062), 20_000);
  expect((await world.reply(play(world.ada))).content).toContain('Round 1');
  await expectAlive(world);
});

test('a 40060 out of the blue is survived', async () => {
  const world = await startWorld({ faults: true });
  world.discord.rest.fail({ on: /callback/, error: 'alreadyAcknowledged', afterwards: true });
  await world.reply(world.ada.command('magic', { n: 3 }));
  await expectAlive(world);
  expect(publicMessages(world)).toHaveLength(1);
});

test('a private answer never lands on the public message that a lost deferral belonged to', async () => {
  const world = await startWorld({ faults: true });
  const question = await world.reply(play(world.ada));
  await vi.waitUntil(() => world.logs.some(({ msg }) => msg === 'Answered'), 20_000);
  const unlock = lockSqlite(world.databaseUrl);
  // The deferral arrives but is answered 500, and its second try is held up until the handler has moved on.
  world.discord.rest.fail({ on: /callback/, error: 'serverError', afterwards: true });
  world.discord.rest.fail({ on: /callback/, error: 'rateLimited', times: 3 });
  const click = await answerQuestion(world, world.ada, question);
  await world.discord.until(() => click.response);
  unlock();
  expect([isPrivate(await world.reply(click)), question.content]).toEqual([
    true,
    expect.stringContaining('Round 1'),
  ]);
});

test('a slow refusal arrives even if deleting its placeholder is answered 500', async () => {
  const world = await startWorld({ faults: true });
  world.discord.rest.fail({ on: /DELETE/, error: 'serverError', afterwards: true });
  const startJobs = sharedPool.hold();
  const checking = world.ada.command('check', { square: '8 1 6/3 5 7/4 9' });
  await world.discord.until(() => checking.response);
  startJobs();
  expect(isPrivate(await world.reply(checking))).toBe(true);
  expect(world.discord.rest.calls.get('DELETE /webhooks/*/*/messages/*')).toBeGreaterThan(0);
});

test('jobs that a shutdown cancels, running or waiting, tell their users', async () => {
  const work = new WorkPool(WORKER);
  const world = await startWorld({ work });
  const stuck = Array.from({ length: 6 }, (_, i) => world.person(`Player ${i}`).command('magic', { n: 102 }));
  await world.discord.until(() => stuck.every(({ response }) => response));
  work.cancelAll();
  for (const interaction of stuck) expect((await world.reply(interaction)).content).toContain('restarting');
});

test.each([
  ['missingPermissions', 'Attach Files'],
  ['tooLarge', 'would not take'],
  ['fileTooLarge', 'would not take'],
  ['uploadsLimited', 'would not take'],
])('files refused as %s give way to text', async (error, note) => {
  const world = await startWorld({ faults: true });
  // The picture goes with the first response, or with the edit after a deferral.
  world.discord.rest.fail({ on: /callback|PATCH/, error, withFiles: true });
  const message = await world.reply(world.ada.command('magic', { n: 12 }));
  expect([blocksOf(message).length, fileNames(message), message.content]).toEqual([
    1,
    [],
    expect.stringContaining(note),
  ]);
});

test('a reveal whose token has expired (50027) is posted in the channel', async () => {
  const world = await startWorld({ faults: true });
  const question = await world.reply(play(world.ada));
  await world.reply(await answerQuestion(world, world.ada, question));
  world.tokenAge += 16 * 60_000;
  const reveal = await closeRound(world, world.ada, question, 1);
  expect([reveal.id === question.id, reveal.content]).toEqual([
    false,
    expect.stringContaining('Right (1 of 1)'),
  ]);
  expect(`${world.discord.rest.refusals}`).toContain('50027');
  await expectAlive(world);
});

test('an interaction that is delivered twice is handled once', async () => {
  const world = await startWorld();
  const starting = play(world.ada);
  world.discord.deliver(starting);
  await world.reply(starting);
  world.discord.deliver(starting);
  await expectAlive(world);
  expect(starting.replies).toHaveLength(1);
});

test('stale and malformed custom ids get a private reply', async () => {
  const world = await startWorld();
  const message = await world.reply(world.ada.command('magic', { n: 3 }));
  const ids = [
    '',
    'x',
    'magic:0:show',
    'magic:1:show',
    'magic:1:show:9999:auto:1::::1::text:plain:0',
    'quiz:1:pick:ab:1:0',
    'daily:1:hint:never:1',
    '__proto__:1:x',
  ];
  for (const id of ids) {
    const reply = await world.reply(world.ada.click(message, id));
    expect([isPrivate(reply), reply.content]).toEqual([
      true,
      expect.stringMatching(/out of date|has closed/),
    ]);
  }
});

test('while SQLite is locked games say so, and afterwards nothing is lost', async () => {
  const world = await startWorld({ faults: true });
  const { ada, ben, reply } = world;
  const question = await reply(play(ada));
  await reply(await answerQuestion(world, ada, question));
  await roundOpens(world);
  const unlock = lockSqlite(world.databaseUrl);
  expect((await reply(await answerQuestion(world, ben, question))).content).toContain(
    'database is not answering',
  );
  await expectAlive(world);
  unlock();
  expect((await reply(await answerQuestion(world, ben, question))).content).toContain('Locked in');
  expect((await closeRound(world, ada, question, 1)).content).toContain('Right (2 of 2)');
});

/** A relay to the test's PostgreSQL that can be cut. */
async function relayTo(databaseUrl) {
  const target = new URL(databaseUrl);
  const sockets = new Set();
  const relay = { up: false };
  const server = createServer((near) => {
    if (!relay.up) return near.destroy();
    const far = connect(Number(target.port), target.hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  relay.cut = () => {
    relay.up = false;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => void server.close());
  return Object.assign(relay, {
    url: Object.assign(new URL(target), { host: `127.0.0.1:${server.address().port}` }).href,
  });
}

test.skipIf(!POSTGRES)('PostgreSQL can be away at the start and in mid-round', async () => {
  const world = await emptyWorld({ database: 'postgres', ownDatabase: true });
  const { ada, ben, reply } = world;
  const relay = await relayTo(world.databaseUrl);
  await world.startBot({ env: { DATABASE_URL: relay.url, HEALTH_PORT: '0' } });
  const { port } = world.logs.find(({ health }) => health).health;
  const health = async () => {
    const response = await fetch(`http://127.0.0.1:${port}/health`);
    return [response.status, await response.json()];
  };
  expect((await reply(play(ada))).content).toContain('database is not answering');
  expect(await health()).toEqual([503, { gateway: 'up', database: 'down' }]);
  await expectAlive(world);

  relay.up = true;
  await vi.waitFor(async () => expect((await health())[0]).toBe(200), 20_000);
  const question = await reply(play(ada));
  await reply(await answerQuestion(world, ada, question));
  await roundOpens(world);
  relay.cut();
  expect((await reply(await answerQuestion(world, ben, question))).content).toContain(
    'database is not answering',
  );
  relay.up = true;
  expect((await closeRound(world, ada, question, 1)).content).toContain('Right (1 of 1)');
});

test.skipIf(!POSTGRES)(
  'sslmode=require takes any certificate, as psql does, and verify-full does not',
  async () => {
    const target = new URL(POSTGRES);
    const pem = execFileSync(
      'openssl',
      'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout -'.split(' '),
      { stdio: 'pipe' },
    );
    const server = createServer((near) =>
      near.once('data', () => {
        near.write('S');
        const secure = new TLSSocket(near, { isServer: true, key: pem, cert: pem }).on('error', () => {});
        secure.once('secure', () => secure.pipe(connect(Number(target.port), target.hostname)).pipe(secure));
      }),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const url = Object.assign(new URL(target), { host: `127.0.0.1:${server.address().port}` });
    expect(await runSql(`${url}?sslmode=require`, 'select 1 as one')).toEqual([{ one: 1 }]);
    await expect(runSql(`${url}?sslmode=verify-full`, 'select 1')).rejects.toThrow('self-signed');
  },
);

test('a worker that crashed or took too long is replaced, and its user is told', async () => {
  const { ada, ben, cy, discord, reply } = await startWorld({
    faults: true,
    work: new WorkPool(WORKER),
  });
  const told = async (interaction) => [isPrivate(await reply(interaction)), interaction.replies[0].content];
  expect(await told(ada.command('magic', { n: 101 }))).toEqual([true, expect.stringContaining('crashed')]);

  const skip = skippableTimeouts();
  // As many as the largest lane has threads, so that none is left unless it is replaced.
  const stuck = [ada, ada, ben, ben].map((player) => player.command('magic', { n: 102 }));
  await discord.until(() => stuck.every(({ response }) => response));
  for (const interaction of stuck) {
    if (interaction.replies.length === 0) await skip(45_000);
    expect(await told(interaction)).toEqual([true, expect.stringContaining('took too long')]);
  }
  expect(fileNames(await reply(cy.command('magic', { n: 100 })))).toHaveLength(2);
});

test('homework and pictures do not wait behind long jobs', async () => {
  const work = new WorkPool(WORKER);
  const world = await startWorld({ work });
  const stuck = Array.from({ length: 8 }, (_, i) =>
    world
      .person(`Player ${i}`)
      .command(i % 2 ? 'magic' : 'explain', i % 2 ? { n: 102 } : { n: 13, animate: true }),
  );
  await world.discord.until(() => stuck.every(({ response }) => response));
  const solved = await world.reply(world.ada.command('solve', { square: '8 1 6/3 _ 7/4 9 2' }));
  const question = await world.reply(play(world.ada));
  expect([
    solved.content.includes('unique'),
    fileNames(question),
    stuck.flatMap(({ replies }) => replies),
  ]).toEqual([true, ['question.png'], []]);
  work.cancelAll();
});

test('one person cannot fill the queue, and a full queue says to wait', async () => {
  const world = await startWorld();
  const large = (actor) => actor.command('worksheet', { count: 1 });
  const startJobs = sharedPool.hold();
  const greedy = Array.from({ length: 6 }, () => large(world.ada));
  const modest = large(world.ben);
  const crowd = Array.from({ length: 70 }, (_, i) => large(world.person(`Player ${i}`)));
  expect(await world.says(crowd.at(-1))).toContain('I am busy');
  startJobs();
  const replies = await Promise.all([...greedy, modest, ...crowd].map(world.reply));
  expect(replies.slice(3, 6).map(({ content }) => content)).toEqual(
    Array(3).fill(expect.stringContaining('Please wait')),
  );
  expect(replies.slice(0, 8).map((message) => fileNames(message).length)).toEqual([1, 1, 1, 0, 0, 0, 1, 1]);
});
