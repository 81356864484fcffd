import { Events } from 'discord.js';
import pLimit from 'p-limit';
import { DAY_MS } from '../clock.js';
import type { AnyContext, Services } from '../discord/context.js';

const RECHECK_MS = 600_000;
/** A removal may be a slip, and Discord reports a suspended server in the same way. */
const DAYS_BEFORE_PURGE = 7;

/**
 * Notes the servers that add and remove the bot. Comparing lists, besides hearing the events, also catches what
 * happened while the bot or the database was down. A server in an outage stays in the client's list.
 */
export function trackServers(services: Services): () => void {
  const { connection, store, tasks, clock } = services;
  const { client, applicationId } = connection;
  const note = (id: string) =>
    client.guilds.cache.has(id)
      ? store.servers.join(id, applicationId)
      : store.servers.leave(id, applicationId, clock.now());
  // A server may change again while its last change is being stored.
  const keepUpWith = (id: string) =>
    tasks.start(`server ${id}`, async () => {
      let wasIn: boolean;
      do {
        wasIn = client.guilds.cache.has(id);
        await note(id);
      } while (wasIn !== client.guilds.cache.has(id));
    });
  const compare = () =>
    tasks.start('compare servers', async () => {
      const known = new Set(await store.servers.of(applicationId));
      const joined = [...client.guilds.cache.keys()].filter((id) => !known.has(id));
      const left = [...known].filter((id) => connection.hears(id) && !client.guilds.cache.has(id));
      const inTurn = pLimit(100);
      await Promise.all([...joined, ...left].map((id) => inTurn(() => keepUpWith(id))));
      await purge(services);
    });
  client.on(Events.GuildCreate, ({ id }) => keepUpWith(id));
  client.on(Events.GuildDelete, ({ id }) => keepUpWith(id));
  compare();
  return clock.every(RECHECK_MS, compare);
}

/** Deletes the servers that were left a week ago, and pupils' own boards that have lain as long. */
async function purge({ store, tasks, clock }: Services): Promise<void> {
  const weekAgo = clock.now() - DAYS_BEFORE_PURGE * DAY_MS;
  const deleteSome = async () =>
    (await store.erasure.purgeSome(weekAgo)) || store.erasure.expireSome(weekAgo);
  let batches = 0;
  while (!tasks.isClosing && (await deleteSome())) batches++;
  if (batches > 0 && !tasks.isClosing) await store.erasure.scrub();
}

/** The server whose games and scores an interaction may use. A user install still works where the bot was removed. */
export async function serverOf({
  interaction: { guildId, guild },
  store,
}: AnyContext): Promise<string | null> {
  return guildId && !guild && (await store.servers.isSetAside(guildId)) ? null : guildId;
}
