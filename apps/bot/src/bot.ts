import type { Server } from 'node:http';
import { type Clock, systemClock } from './clock.js';
import type { Config } from './config.js';
import { Connection, inviteLinkOf } from './discord/connection.js';
import type { Services } from './discord/context.js';
import { clearServerCopies, registerCommands } from './discord/register.js';
import { Router } from './discord/router.js';
import { birthday } from './features/birthday.js';
import { classroom } from './features/class/command.js';
import { cube } from './features/cube/command.js';
import { daily } from './features/daily/command.js';
import { postDailyPuzzles } from './features/daily/poster.js';
import { dailySchedule } from './features/daily/schedule-command.js';
import { explain } from './features/explain/command.js';
import { famous } from './features/famous.js';
import { help } from './features/help.js';
import { check } from './features/inspect/check-command.js';
import { solve } from './features/inspect/solve-command.js';
import { magic } from './features/magic/command.js';
import { practice } from './features/practice/command.js';
import { quiz } from './features/quiz/command.js';
import { advanceGames } from './features/quiz/game-master.js';
import { trackServers } from './features/servers.js';
import { settings } from './features/settings/command.js';
import { worksheet } from './features/worksheet/command.js';
import { type Health, serveHealth } from './health.js';
import type { Log } from './log.js';
import { ServerSettings } from './server-settings.js';
import { Store } from './store/store.js';
import { Tasks } from './tasks.js';
import { WorkPool } from './work/pool.js';

export const FEATURES = [
  magic,
  cube,
  explain,
  check,
  solve,
  birthday,
  famous,
  quiz,
  daily,
  practice,
  dailySchedule,
  classroom,
  worksheet,
  settings,
  help,
];

/** How long a shutdown lets heavy jobs run. Then their users are told to try again. */
const WORK_GRACE_MS = 18_000;

interface BotOptions {
  readonly config: Config;
  readonly log: Log;
  readonly clock?: Clock;
  readonly work?: WorkPool;
  readonly store?: Store;
}

export interface Bot {
  /** Resolves once the bot is connected and its commands are registered. */
  start(): Promise<void>;
  /** Finishes the replies in flight, then disconnects. */
  stop(): Promise<void>;
  /** Resolves if Discord closes the connection for good. */
  readonly fatal: Promise<Error>;
}

export function createBot({
  config,
  log,
  clock = systemClock,
  work = new WorkPool(),
  store = new Store(config.DATABASE_URL, log),
}: BotOptions): Bot {
  const connection = new Connection(config, log);
  const tasks = new Tasks(log);
  const serverSettings = new ServerSettings(store, tasks);
  const services: Services = { config, log, clock, work, store, settings: serverSettings, tasks, connection };
  const router = new Router(FEATURES, services);
  let isRegistered = false;
  connection.client.on('interactionCreate', (interaction) => {
    router.route(interaction);
    const copyIn = interaction.isCommand() && interaction.commandGuildId;
    if (copyIn && isRegistered && !config.DISCORD_GUILD_ID) clearServerCopies(services, copyIn);
  });

  let stopTimers: (() => void)[] = [];
  let healthServer: Server | undefined;
  const health = async (): Promise<Health> => ({
    gateway: connection.isUp ? 'up' : 'down',
    database: (await store.isUp()) ? 'up' : 'down',
  });

  return {
    fatal: connection.fatal,

    async start() {
      const hasDatabase = await store.open();
      if (hasDatabase) await serverSettings.refresh();
      if (config.HEALTH_PORT !== undefined)
        healthServer = await serveHealth(config.HEALTH_HOST, config.HEALTH_PORT, health);
      await connection.open();
      // Exactly one process has shard 0.
      isRegistered = !connection.client.ws.shards.has(0) || (await registerCommands(FEATURES, services));
      if (tasks.isClosing) return;
      stopTimers = [
        clock.every(500, () => advanceGames(services)),
        clock.every(5000, () => postDailyPuzzles(services)),
        clock.every(60_000, () => serverSettings.refresh()),
        trackServers(services),
      ];
      const addresses = { invite: inviteLinkOf(connection.applicationId), health: healthServer?.address() };
      if (!isRegistered) log.warn(addresses, 'Running with only the commands that were registered earlier');
      else if (!hasDatabase) log.warn(addresses, 'Running without games until the database answers');
      else log.info(addresses, 'Ready. The invite link adds the bot to a server');
    },

    async stop() {
      tasks.isClosing = true;
      for (const stopTimer of stopTimers) stopTimer();
      const impatience = setTimeout(() => work.cancelAll(), WORK_GRACE_MS);
      await tasks.idle();
      clearTimeout(impatience);
      healthServer?.close();
      await Promise.all([connection.client.destroy(), work.close(), store.close()]);
    },
  };
}
