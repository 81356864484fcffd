import { DAY_MS } from '../../clock.js';
import type { Audience } from '../../discord/answer.js';
import type { AnyContext } from '../../discord/context.js';
import { inWorker } from '../../discord/context.js';
import { taughtServer } from '../managing.js';
import { memberNames } from '../names.js';
import { ALL_WORK } from './ids.js';
import { reportJob } from './report-view.js';

const DAYS_REPORTED = 30;
const MOST_ANSWERS = 20_000;
/** With all work, they fill a menu. */
const MOST_ASSIGNMENTS = 24;
const MOST_NAMES = 1000;

/** Of the chosen homework, or else the latest, or else all recent work. */
export async function report(context: AnyContext, audience: Audience, chosen?: string): Promise<void> {
  const { interaction, answer, store, clock } = context;
  const guildId = await taughtServer(context);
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
      names: await memberNames(interaction.guild, [...ids].slice(0, MOST_NAMES)),
    };
  };
  await answer.send(audience, inWorker(context, reportJob, prepare));
}
