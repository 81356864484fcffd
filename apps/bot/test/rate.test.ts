import { Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { Connection } from '../src/discord/connection.js';
import { createLog, readConfig } from '../src/index.js';
import { emptyWorld, TOKEN } from './world.js';

test.each([
  [2, ['0', '1'], [22, 22]],
  [5, ['0', '1,2,3', '4'], [9, 27, 9]],
])("processes that split %i shards as %j share Discord's rate", async (count, lists, shares) => {
  const { discord } = await emptyWorld();

  /** Tries more posts than the bot may send in a second. Resolves to how many went before the client held one back. */
  async function burst(SHARD_IDS) {
    const env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: discord.apiUrl, SHARD_COUNT: `${count}`, SHARD_IDS };
    const config = readConfig(env);
    const { client } = new Connection(config, createLog(config));
    onTestFinished(() => client.destroy());
    const rest = client.rest.setToken(TOKEN);
    // A request that would have to wait for the next second fails instead.
    rest.options.rejectOnRateLimit = () => true;
    const posts = Array.from({ length: 50 }, () =>
      rest.post(Routes.channelMessages(discord.addChannel().id), { body: { content: 'A post' } }),
    );
    return (await Promise.allSettled(posts)).filter(({ status }) => status === 'fulfilled').length;
  }

  expect([await Promise.all(lists.map(burst)), discord.rest.refusals]).toEqual([shares, []]);
});
