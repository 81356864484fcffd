import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Actor, type Channel, FakeDiscord, type Interaction, makeUser } from '@magic-square/fake-discord';
import type { LoopDelay } from './loop-probe.js';

export interface Timed {
  readonly interaction: Interaction;
  /** Milliseconds from dispatch to the first response, and to the finished reply. */
  readonly acknowledged: number;
  readonly answered: number;
}

const PROBE = new URL('loop-probe.js', import.meta.url).href;

interface Setting {
  readonly env?: Readonly<Record<string, string>>;
  /** The servers that the bot is in at its start, with one channel each. */
  readonly guildIds?: readonly string[];
}

/** A bot in a process of its own, logged in to a local Discord on loopback. */
export async function startStage(script: string, { env: extra, guildIds = ['1'] }: Setting = {}) {
  const discord = await FakeDiscord.start();
  const channels = guildIds.map((guildId) => discord.addChannel({ guildId }));
  const cwd = mkdtempSync(join(tmpdir(), 'magic-square-'));
  const env = { DISCORD_TOKEN: 'local-token', DISCORD_API_URL: discord.apiUrl, LOG_LEVEL: 'warn', ...extra };
  const child = spawn(process.execPath, ['--import', PROBE, script], {
    cwd,
    env,
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  child.once('exit', (status, signal) => {
    if (!child.killed) throw new Error(`The bot ended by itself, with ${signal ?? status}`);
  });
  process.once('exit', () => child.kill('SIGKILL'));
  await discord.until(() => discord.commands.length > 0, 120_000);

  const watchers = new Set<() => void>();
  discord.on('change', () => {
    for (const watcher of watchers) watcher();
  });

  return {
    discord,
    channels,
    person: (channel = channels[0] as Channel) => new Actor(discord, makeUser('Someone'), channel),

    /** How late the bot's event loop has run since this was last asked, in milliseconds. */
    async loopDelay(): Promise<LoopDelay> {
      child.send('report');
      return (await once(child, 'message'))[0];
    },

    /** Times one interaction. What does not happen within two minutes takes `Infinity`. */
    time(send: () => Interaction): Promise<Timed> {
      const start = performance.now();
      const interaction = send();
      let acknowledged = Number.POSITIVE_INFINITY;
      return new Promise((resolve) => {
        const finish = (answered: number) => {
          watchers.delete(watch);
          clearTimeout(timer);
          resolve({ interaction, acknowledged, answered });
        };
        const watch = () => {
          if (!interaction.response) return;
          acknowledged = Math.min(acknowledged, performance.now() - start);
          if (interaction.choices || interaction.replies.length > 0) finish(performance.now() - start);
        };
        const timer = setTimeout(finish, 120_000, Number.POSITIVE_INFINITY);
        watchers.add(watch);
      });
    },

    /** Frees what an interaction posted, so that a long run does not fill this process's memory. */
    discard({ replies }: Interaction): void {
      for (const message of replies) discord.messages.delete(message);
    },

    /** The bot's resident memory, workers included. */
    megabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${child.pid}`])) / 1024,

    async close(): Promise<void> {
      child.kill();
      await exited;
      await discord.close();
      rmSync(cwd, { recursive: true });
    },
  };
}

export type Stage = Awaited<ReturnType<typeof startStage>>;
