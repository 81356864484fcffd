// A bot, a local Discord and some people, for one test.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Actor, FakeDiscord, makeUser } from '@magic-square/fake-discord';
import { expect, onTestFinished } from 'vitest';
import { createBot, createLog, readConfig } from '../src/index.js';
import { testClock } from './clock.js';
import { freshDatabase, scratchFolder } from './databases.js';
import { borrowDatabase, sharedPool } from './shared.js';

export const TOKEN = 'a-secret-bot-token';
const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const FOLLOW_CLOCK = new URL('follow-clock.mjs', import.meta.url).href;
const MANAGE_SERVER = 1n << 5n;

/** A file that always holds the clock's time, for other processes. */
function fileFollowing(clock) {
  const file = join(scratchFolder(), 'clock');
  clock.onMove = () => {
    writeFileSync(`${file}.next`, `${clock.time}`);
    renameSync(`${file}.next`, file);
  };
  clock.onMove();
  return file;
}

/** Discord and its people, without a bot yet. A test that needs a new database, or spoils it, has its own. */
export async function emptyWorld({ database = 'sqlite', ownDatabase = false } = {}) {
  const borrowed = ownDatabase ? undefined : await borrowDatabase(database);
  const databaseUrl = borrowed?.url ?? (await freshDatabase(database));
  const clock = testClock(Date.UTC(2026, 2, 2, 12));
  const world = { clock, databaseUrl, logs: [], tokenAge: 0 };
  const discord = await FakeDiscord.start({ token: TOKEN, now: () => Date.now() + world.tokenAge });
  onTestFinished(() => discord.close());
  const channel = discord.addChannel();
  const person = (name, where = channel, permissions = 0n) =>
    new Actor(discord, makeUser(name, permissions), where);
  let clockFile;
  const env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: discord.apiUrl, DATABASE_URL: databaseUrl };

  return Object.assign(world, {
    discord,
    channel,
    env,
    person,
    ada: person('Ada'),
    ben: person('Ben'),
    cy: person('Cy'),
    admin: person('Admin', channel, MANAGE_SERVER),

    /** The first message that an interaction made or changed. */
    reply: (interaction) => discord.until(() => interaction.replies[0]),

    /** What that message says. */
    says: async (interaction) => textOf(await world.reply(await interaction)),

    /** Presses the button whose label starts so. */
    press(actor, message, label) {
      const found =
        buttonsOf(message).find((each) => each.label === label) ??
        buttonsOf(message).find((each) => each.label.startsWith(label));
      expect(found, `a button "${label}"`).toMatchObject({ disabled: false });
      return actor.click(message, found.custom_id);
    },

    /** Homework, previewed and then posted. Resolves to its post. */
    async assign(values, teacher = world.admin) {
      const preview = await world.reply(teacher.command('class assign', values));
      return world.reply(teacher.click(preview, buttonsOf(preview)[0].custom_id));
    },

    async fill(actor, opener, values) {
      await discord.until(() => opener.modal);
      return actor.submit(opener, values);
    },

    /** The latest message that this person sees and that matches. */
    seen: (actor, pattern) =>
      discord.until(() => actor.messages.findLast(({ content }) => pattern.test(content))),

    async startBot({ env: extra = {}, work = sharedPool } = {}) {
      const config = readConfig({ ...env, LOG_LEVEL: 'debug', ...extra });
      const log = createLog(config, { write: (line) => world.logs.push(JSON.parse(line)) });
      const store = extra.DATABASE_URL ? undefined : borrowed?.nextStore(log);
      const bot = createBot({ config, clock, log, work, store });
      let stopping;
      world.stopBot = () => (stopping ??= bot.stop());
      onTestFinished(world.stopBot);
      world.bot = bot;
      await bot.start();
    },

    async restart() {
      await world.stopBot();
      await world.startBot();
    },

    /** The built bot as a process of its own. */
    spawnBot(extra = {}, cwd = scratchFolder(), launcher = [], words = []) {
      clockFile ??= fileFollowing(clock);
      const [program, ...args] = [...launcher, process.execPath, '--import', FOLLOW_CLOCK, MAIN, ...words];
      const child = spawn(program, args, { cwd, env: { ...env, CLOCK_FILE: clockFile, ...extra } });
      const run = { child, stdout: '', stderr: '', exited: once(child, 'close').then(([code]) => code) };
      child.stdout.on('data', (chunk) => (run.stdout += chunk));
      child.stderr.on('data', (chunk) => (run.stderr += chunk));
      const kill = () => {
        child.kill('SIGKILL');
        return run.exited;
      };
      onTestFinished(kill);
      return Object.assign(run, { kill, ready: () => discord.until(() => run.stdout.includes('"invite"')) });
    },
  });
}

/** With a running bot. No message may ping or mention. Unless there are `faults`, nothing may be refused. */
export async function startWorld({ faults = false, database, ownDatabase, ...options } = {}) {
  const world = await emptyWorld({ database, ownDatabase });
  await world.startBot(options);
  onTestFinished(() => {
    if (!faults)
      expect([
        ...world.discord.rest.refusals,
        ...world.logs.filter(({ level }) => level === 'error'),
      ]).toEqual([]);
    const written = world.ada.messages.filter(({ author }) => author === world.discord.bot);
    expect(written.filter(({ mentionsSuppressed }) => !mentionsSuppressed)).toEqual([]);
    // A mention that does not ping would show as @unknown-user.
    const seen = [world.ada, world.admin].flatMap(({ messages }) => messages);
    const ours = seen.filter(({ author }) => author === world.discord.bot).map(textOf);
    expect(ours.filter((text) => /<@\d+>/.test(text))).toEqual([]);
  });
  return world;
}

export const buttonsOf = (message) => message.components.flatMap((row) => row.components ?? []);
export const labelsOf = (message) => buttonsOf(message).map(({ label }) => label);

/** With the text of a layout. */
export const textOf = ({ content, components }) =>
  [content, ...components.flatMap((each) => each.content ?? [])].join('\n').trim();
export const fileNames = (message) => message.attachments.map(({ filename }) => filename);
export const blocksOf = (message) =>
  textOf(message)
    .split('```')
    .filter((_, i) => i % 2 === 1);

/** The grid that a screen reader would speak. */
export function spokenRows(message) {
  const [, rows] = message.attachments[0].description.split('Rows: ');
  return rows.split('; ').map((row) => row.split(' '));
}
