#!/usr/bin/env node
import { setTimeout } from 'node:timers/promises';
import { createBot } from './bot.js';
import { environment, readConfig } from './config.js';
import { FatalError } from './errors.js';
import { createLog } from './log.js';

/** EX_CONFIG. A supervisor should not restart after it: every start uses up one of the day's 1,000 logins. */
const DO_NOT_RESTART = 78;
const SHUTDOWN_LIMIT_MS = 25_000;

function exit(error: unknown): never {
  const fatal = error instanceof FatalError;
  console.error(
    fatal ? error.message : `The bot could not start: ${error instanceof Error ? error.message : error}`,
  );
  process.exit(fatal ? DO_NOT_RESTART : 1);
}

try {
  const config = readConfig(environment());
  const log = createLog(config);
  const bot = createBot({ config, log });
  const stop = () => Promise.race([bot.stop(), setTimeout(SHUTDOWN_LIMIT_MS)]);

  // Node's own report would print the whole error, and a REST error holds a token.
  process.on('unhandledRejection', (err) => log.error({ err }, 'Unhandled rejection'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Uncaught exception');
    process.exit(1);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, async () => {
      log.info({ signal }, 'Finishing the replies in flight');
      await stop();
      process.exit(0);
    });
  }

  const failure = await Promise.race([bot.fatal, bot.start().then(() => bot.fatal)]);
  await stop();
  exit(failure);
} catch (error) {
  exit(error);
}
