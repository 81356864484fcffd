import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createBot, createLog, FatalError, readConfig, type WorkPool } from '@magic-square/bot';
import { FakeDiscord } from '@magic-square/fake-discord';
import { Chat } from './chat.js';
import { createPageServer } from './server.js';

/** A stored game is carried on only by the application that started it. */
const BOT_ID = '900000000000000010';

export interface Playground {
  readonly url: string;
  stop(): Promise<void>;
}

/** The real bot, a local Discord for it to log in to, and a chat page on top. */
export async function startPlayground(
  port: number,
  databaseUrl: string,
  work?: WorkPool,
): Promise<Playground> {
  const discord = await FakeDiscord.start({ botId: BOT_ID });
  const server = createPageServer(new Chat(discord), discord);
  const config = readConfig({
    DISCORD_TOKEN: 'playground-token',
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: databaseUrl,
    LOG_LEVEL: 'warn',
  });
  const bot = createBot({ config, log: createLog(config), work });
  const stop = async () => {
    server.close().closeAllConnections();
    await bot.stop();
    await discord.close();
  };
  try {
    await bot.start();
    await once(server.listen(port, '127.0.0.1'), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
      const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${code})`;
      throw new FatalError(
        `Port ${port} ${cause}. Choose another, as in PORT=${port === 3001 ? 3002 : 3001} npx pnpm start`,
      );
    });
  } catch (error) {
    await stop();
    throw error;
  }
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop };
}
