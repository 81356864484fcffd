import { setTimeout } from 'node:timers/promises';
import { createBot } from './bot.js';
import { environment, readConfig } from './config.js';
import { FatalError, messageOf } from './errors.js';
import { keepWarm } from './keep-warm.js';
import { createLog } from './log.js';
import { WorkPool } from './work/pool.js';

const SHUTDOWN_LIMIT_MS = 25_000;

/** Runs the bot as this process, which a signal ends. Resolves only if it cannot go on, to the reason. */
export async function run(): Promise<{ message: string; isFatal: boolean }> {
  const failure = await runUntilFailure().catch((error: unknown) => error);
  const isFatal = failure instanceof FatalError;
  return { isFatal, message: isFatal ? failure.message : `The bot could not start: ${messageOf(failure)}` };
}

async function runUntilFailure(): Promise<Error> {
  const config = readConfig(environment());
  const log = createLog(config);
  const work = new WorkPool();
  const bot = createBot({ config, log, work });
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

  // Only once the bot is ready, which a starting thread would delay.
  const started = bot.start().then(() => keepWarm(work.paint));
  const failure = await Promise.race([bot.fatal, started.then(() => bot.fatal)]);
  await stop();
  return failure;
}
