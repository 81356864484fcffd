import { range } from '@magic-square/core/square';
import type { Guild } from 'discord.js';
import { DAY_MS } from '../../clock.js';
import type { Audience } from '../../discord/answer.js';
import type { AnyContext } from '../../discord/context.js';
import { inWorker } from '../../discord/context.js';
import { managedServer } from '../managing.js';
import { ALL_WORK } from './ids.js';
import { reportJob } from './report-view.js';

const DAYS_REPORTED = 30;
const MOST_ANSWERS = 20_000;
/** With all work, they fill a menu. */
const MOST_ASSIGNMENTS = 24;
/** Discord gives 100 members a request, and a connection may make 120 requests a minute. */
const [NAMES_A_REQUEST, MOST_NAMES, NAMES_TIMEOUT_MS] = [100, 1000, 5000];

/** Of the chosen homework, or else the latest, or else all recent work. */
export async function report(context: AnyContext, audience: Audience, chosen?: string): Promise<void> {
  const { interaction, answer, store, clock } = context;
  const guildId = managedServer(context);
  const prepare = async () => {
    const assignments = await store.classes.latest(guildId, MOST_ASSIGNMENTS);
    const id = chosen ?? assignments[0]?.id ?? ALL_WORK;
    const assignment = id === ALL_WORK ? undefined : await store.classes.find(guildId, id);
    const of = assignment ? { assignment: assignment.id } : { since: clock.now() - DAYS_REPORTED * DAY_MS };
    const results = await store.classes.results(guildId, of, MOST_ANSWERS);
    const ids = new Set([...results.starters, ...results.answers].map(({ user_id }) => user_id));
    return {
      ...results,
      assignment,
      assignments,
      days: DAYS_REPORTED,
      isCut: results.answers.length === MOST_ANSWERS,
      zone: await store.schedules.zone(guildId),
      names: await namesOf(interaction.guild, [...ids].slice(0, MOST_NAMES)),
    };
  };
  await answer.send(audience, inWorker(context, reportJob, prepare));
}

/** Asked for each time, so that none is stored. Whoever has left, or is not named in time, appears by their id. */
async function namesOf(guild: Guild | null, ids: readonly string[]): Promise<Map<string, string>> {
  const batches = range(Math.ceil(ids.length / NAMES_A_REQUEST)).map((i) =>
    guild?.members.fetch({
      user: ids.slice(i * NAMES_A_REQUEST, (i + 1) * NAMES_A_REQUEST),
      time: NAMES_TIMEOUT_MS,
    }),
  );
  const members = (await Promise.allSettled(batches)).flatMap((each) =>
    each.status === 'fulfilled' ? [...(each.value?.values() ?? [])] : [],
  );
  return new Map(members.map(({ id, displayName }) => [id, displayName]));
}
