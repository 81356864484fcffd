// `pnpm start`: the bot on Discord when there is a token, and the playground when there is none.
// Arguments, such as `doctor`, are always the bot's.
import { environment, FatalError } from '@magic-square/bot';
import { startPlayground } from './playground.js';

async function servePlayground({
  PORT = '3000',
  PLAYGROUND_DATABASE_URL = 'file:playground.db',
}: Record<string, string>): Promise<void> {
  if (!/^\d+$/.test(PORT) || Number(PORT) > 65_535)
    throw new FatalError('PORT must be a whole number up to 65535.');
  const { url, stop } = await startPlayground(Number(PORT), PLAYGROUND_DATABASE_URL);
  console.log(
    `DISCORD_TOKEN is not set, so the bot is running in the playground instead of on Discord.\nOpen ${url}`,
  );
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop().then(() => process.exit(0)));
}

try {
  const env = environment();
  if (env.DISCORD_TOKEN || process.argv.length > 2) await import('@magic-square/bot/main');
  else await servePlayground(env);
} catch (error) {
  if (!(error instanceof FatalError)) throw error;
  console.error(error.message);
  process.exit(1);
}
