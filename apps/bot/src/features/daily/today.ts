import type { AnyContext } from '../../discord/context.js';
import type { AttemptKey } from '../../store/attempts.js';
import { DIRECT } from '../../store/schema.js';
import type { Store } from '../../store/store.js';
import { dayBefore, latestOf, localTime } from '../local-time.js';
import { serverOf } from '../servers.js';

/** The caller's attempt for today. The day turns at midnight in the server's zone, or in UTC if it has none. */
export async function todayFor(context: AnyContext): Promise<AttemptKey> {
  const { interaction, store, clock } = context;
  const guildId = await serverOf(context);
  const zone = guildId ? await store.schedules.zone(guildId) : 'UTC';
  return { scope: guildId ?? DIRECT, date: localTime(clock.now(), zone).date, user_id: interaction.user.id };
}

/** Solved days in a row. This date may still be open, and after a move west a later one may be solved. */
export async function streakOf(store: Store, { scope, date, user_id }: AttemptKey): Promise<number> {
  const days = await store.attempts.streakDays(scope, user_id);
  const [solved, excused] = [new Set(days.solved), new Set([date, ...days.short])];
  let streak = 0;
  const latest = latestOf([date, ...days.solved]);
  for (let day = latest; solved.has(day) || excused.has(day); day = dayBefore(day))
    streak += Number(solved.has(day));
  return streak;
}
