import { createHash } from 'node:crypto';
import { DEFAULT_LOCALE } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import pLimit from 'p-limit';
import { WEEK_MS, weekdayOf } from '../../clock.js';
import type { Services } from '../../discord/context.js';
import { serverLocale } from '../../discord/language.js';
import { postOnce } from '../../discord/post.js';
import { isRefusal } from '../../discord/wire.js';
import type { PauseReason } from '../../store/facts.js';
import { localTime } from '../local-time.js';
import { playerNames } from '../names.js';
import { puzzlesOf } from './puzzles.js';
import { announcementView } from './views.js';

/** Well inside the minutes for which Discord remembers a nonce, so a second try after a crash posts nothing new. */
const LEASE_MS = 30_000;
const TRIES_A_DAY = 10;
const PODIUM = 3;
/** Enough to keep to Discord's rate, and few enough that a game's message does not queue behind them. */
const POSTS_AT_ONCE = 20;
/** No interaction says what the channel takes, so this is the least that any does. */
const FILE_LIMIT = 8 * 2 ** 20;

/**
 * Posts each puzzle whose time has come. That is judged by the local date and wall clock alone, so a time that a
 * clock change skips or repeats is still posted once. Any process may post for any server.
 */
export function postDailyPuzzles(services: Services): Promise<void> {
  const { tasks, store, clock, connection } = services;
  return tasks.start('post daily puzzles', async () => {
    const now = clock.now();
    const schedules = await store.schedules.waiting(connection.applicationId, now);
    const times = new Map(
      [...new Set(schedules.map(({ zone }) => zone))].map((zone) => [zone, localTime(now, zone)]),
    );
    const inTurn = pLimit(POSTS_AT_ONCE);
    const posts = schedules.flatMap(({ guild_id, zone, minute, starts_after, last_date }) => {
      const local = times.get(zone);
      if (!local || local.date <= starts_after || local.date <= last_date || local.minute < minute) return [];
      return inTurn(() =>
        tasks.start(`post daily puzzle ${guild_id}`, () => post(services, guild_id, local.date)),
      );
    });
    await Promise.all(posts);
  });
}

const PAUSES: Partial<Record<number | string, PauseReason>> = {
  [Code.UnknownChannel]: 'channel-deleted',
  [Code.MissingAccess]: 'not-allowed',
  [Code.MissingPermissions]: 'not-allowed',
  [Code.ThreadLocked]: 'thread-closed',
  [Code.InvalidActionOnArchivedThread]: 'thread-closed',
};

async function post(services: Services, guildId: string, date: string): Promise<void> {
  const { store, clock, tasks, log } = services;
  if (tasks.isClosing) return;
  const schedule = await store.schedules.claim(guildId, date, clock.now(), clock.now() + LEASE_MS);
  if (!schedule) return;
  const { own } = await puzzlesOf(store, { scope: guildId, date });
  const { top: podium } =
    weekdayOf(date) === 0
      ? await store.scores.leaderboard(guildId, Date.parse(date) - WEEK_MS, PODIUM)
      : { top: [] };
  const winners = podium.map(({ userId }) => userId);
  const names = await playerNames(services, guildId, winners);
  const nonce = createHash('sha256').update(`${schedule.channel_id} ${date}`).digest('hex').slice(0, 25);
  const guild = services.connection.client.guilds.cache.get(guildId);
  const chosen = await services.settings.of(guildId);
  const locale =
    chosen?.locale ?? serverLocale(guild, guild?.preferredLocale) ?? schedule.locale ?? DEFAULT_LOCALE;
  try {
    const view = announcementView(date, own, podium, names, wordsFor(locale));
    await postOnce(services, { channelId: schedule.channel_id, nonce }, view, {
      locale,
      fileLimit: FILE_LIMIT,
    });
  } catch (err) {
    log.warn({ err, guildId }, 'Could not post a daily puzzle');
    const reason = isRefusal(err) && PAUSES[err.code];
    if (reason) return store.schedules.pause(guildId, reason);
    // The count runs on from day to day, so that the status can own up to it.
    const failures = schedule.failures + 1;
    const today = failures % TRIES_A_DAY;
    return store.schedules.update(
      guildId,
      today > 0
        ? { failures, lease_until: clock.now() + LEASE_MS * today }
        : { failures, last_date: date, lease_until: 0 },
    );
  }
  await store.schedules.update(guildId, { last_date: date, failures: 0, lease_until: 0 });
}
