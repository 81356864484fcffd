// Who people are. A mention that does not ping shows as "@unknown-user" on most phones, so lists use names.

import { range } from '@magic-square/core/square';
import type { BaseInteraction, Guild } from 'discord.js';
import type { AnyContext, Services } from '../discord/context.js';
import { DIRECT } from '../store/schema.js';
import type { Names } from './ranking.js';

/** Discord gives 100 members a request, and a connection may make 120 requests a minute. */
const [NAMES_A_REQUEST, TIMEOUT_MS] = [100, 3000];

export function displayNameOf({ member, user }: BaseInteraction): string {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return nickname ?? user.displayName;
}

export const rememberName = ({ store, interaction }: AnyContext, scope: string | null) =>
  store.names.remember(scope ?? DIRECT, interaction.user.id, displayNameOf(interaction));

/** As they were called when they last played. Discord is asked only about those who played before names were kept. */
export async function playerNames(
  { store, connection }: Services,
  guildId: string | null,
  ids: readonly string[],
): Promise<Names> {
  const stored = await store.names.of(guildId ?? DIRECT, ids);
  const unnamed = ids.filter((id) => !stored.has(id));
  return new Map([
    ...stored,
    ...(await memberNames(connection.client.guilds.cache.get(guildId ?? ''), unnamed)),
  ]);
}

/** As they are called now. It lacks whoever has left, or is not named in time. */
export async function memberNames(guild: Guild | null | undefined, ids: readonly string[]): Promise<Names> {
  const batches = range(Math.ceil(ids.length / NAMES_A_REQUEST)).map((i) =>
    guild?.members.fetch({
      user: ids.slice(i * NAMES_A_REQUEST, (i + 1) * NAMES_A_REQUEST),
      time: TIMEOUT_MS,
    }),
  );
  const members = (await Promise.allSettled(batches)).flatMap((each) =>
    each.status === 'fulfilled' ? [...(each.value?.values() ?? [])] : [],
  );
  return new Map(members.map(({ id, displayName }) => [id, displayName]));
}
