import { DAY_MS } from '../../clock.js';
import type { Audience } from '../../discord/answer.js';
import type { AnyContext } from '../../discord/context.js';
import { inWorker } from '../../discord/context.js';
import { taughtServer } from '../managing.js';
import { ALL_WORK } from './ids.js';
import { reportJob } from './report-view.js';
import { MOST_PUPILS, pupilNames } from './roster.js';

const DAYS_REPORTED = 30;
const MOST_ANSWERS = 20_000;
/** For the gradebook: more than a school year has. */
const MOST_ASSIGNMENTS = 200;

/** Of the chosen homework, or else the latest, or else all recent work. */
export async function report(context: AnyContext, audience: Audience, chosen?: string): Promise<void> {
  const { answer, store, clock } = context;
  const guildId = await taughtServer(context);
  const prepare = async () => {
    const now = clock.now();
    const [assignments, roster, zone] = await Promise.all([
      store.classes.latest(guildId, MOST_ASSIGNMENTS),
      store.rosters.of(guildId, MOST_PUPILS),
      store.schedules.zone(guildId),
    ]);
    // One that has been withdrawn meanwhile gives way to the latest.
    const assignment =
      chosen === ALL_WORK ? undefined : (assignments.find(({ id }) => id === chosen) ?? assignments[0]);
    const of = assignment ? { assignment: assignment.id } : { since: now - DAYS_REPORTED * DAY_MS };
    const results = await store.classes.results(guildId, of, MOST_ANSWERS);
    // Homework is the class's, but anyone in the server may play a quiz.
    const reported = assignment ? roster : [...new Set(results.answers.map(({ user_id }) => user_id))];
    return {
      results,
      reported,
      assignment,
      days: DAYS_REPORTED,
      isCut: results.answers.length === MOST_ANSWERS,
      names: await pupilNames(context, guildId, [...new Set([...roster, ...reported])]),
      term: {
        assignments,
        roster,
        zone,
        now,
        marks: await store.classes.marks(assignments.map(({ id }) => id)),
      },
    };
  };
  await answer.send(audience, inWorker(context, reportJob, prepare));
}
