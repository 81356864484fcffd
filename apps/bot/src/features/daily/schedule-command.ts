import { Mistake } from '@magic-square/core/errors';
import type { Words } from '@magic-square/words';
import { command, commandGroup } from '../../discord/command.js';
import { postingPermissions } from '../../discord/connection.js';
import type { CommandContext } from '../../discord/context.js';
import type { Feature } from '../../discord/feature.js';
import type { Values } from '../../discord/fields.js';
import { channelField, required, textField } from '../../discord/fields.js';
import { serverLocale } from '../../discord/language.js';
import { lines, literal, timestamp } from '../../discord/message.js';
import type { Schedule } from '../../store/schedules.js';
import { dayAfter, dayBefore, latestOf, localTime, timeOn, timeText } from '../local-time.js';
import { FOR_MANAGERS, taughtServer, zoneField } from '../managing.js';
import { parseTime } from '../time-of-day.js';
import { zoneText } from '../zones.js';

const SET_OPTIONS = {
  time: required(textField()),
  zone: required(zoneField),
  channel: channelField,
};

/** A command of its own: with subcommands, `/daily` could not be run by itself, nor be open to every member. */
export const dailySchedule: Feature = {
  command: commandGroup('daily-schedule', (words) => words.bot.schedule.commands.description, [
    command({
      name: 'set',
      about: (words) => words.bot.schedule.commands.set,
      options: SET_OPTIONS,
      run: set,
    }),
    command({ name: 'off', about: (words) => words.bot.schedule.commands.off, options: {}, run: off }),
    command({
      name: 'status',
      about: (words) => words.bot.schedule.commands.status,
      options: {},
      run: status,
    }),
  ]),
  placement: FOR_MANAGERS,
};

async function set(context: CommandContext, values: Values<typeof SET_OPTIONS>): Promise<void> {
  const { interaction, store, clock } = context;
  const guild_id = await taughtServer(context);
  const minute = parseTime(values.time);
  const { zone } = values;
  const channel_id = values.channel ?? interaction.channelId;

  const { guild } = interaction;
  if (!guild) throw new Mistake({ code: 'bot-not-added' });
  const here = channel_id === interaction.channelId;
  const permissions = here ? interaction.appPermissions : guild.members.me?.permissionsIn(channel_id);
  if (permissions && !permissions.has(postingPermissions(here ? interaction.channel : null))) {
    throw new Mistake({ code: 'cannot-post' });
  }

  if (here && interaction.channel?.isThread() && interaction.channel.locked)
    throw new Mistake({ code: 'thread-locked' });

  const local = localTime(clock.now(), zone);
  const schedule = {
    guild_id,
    channel_id,
    minute,
    zone,
    // The first post is at the next such time.
    starts_after: local.minute > minute ? local.date : dayBefore(local.date),
    lease_until: 0,
    failures: 0,
    paused: null,
    locale: serverLocale(guild, interaction.guildLocale) ?? context.answer.locale,
  };
  await store.schedules.save(schedule, shortDays(clock.now(), await store.schedules.zone(guild_id), zone));
  await status(context);
}

/** A move east ends today early, and may skip a date. */
function shortDays(now: number, from: string, to: string): string[] {
  const [before, after] = [localTime(now, from), localTime(now, to)];
  if (after.date === before.date) return after.minute > before.minute ? [before.date] : [];
  return [before.date, dayAfter(before.date)].filter((date) => date < after.date);
}

/** The row stays, because its zone also decides when the server's day turns. */
async function off(context: CommandContext): Promise<void> {
  await context.store.schedules.pause(await taughtServer(context), 'turned-off');
  await context.answer.tell(context.words.bot.schedule.turnedOff);
}

async function status(context: CommandContext): Promise<void> {
  const { store, answer, clock, words } = context;
  await answer.tell(describe(await store.schedules.find(await taughtServer(context)), clock.now(), words));
}

function describe(schedule: Schedule | undefined, now: number, words: Words): string {
  const { pauses, posting, failing, next } = words.bot.schedule;
  if (!schedule || schedule.paused) return pauses[schedule?.paused ?? 'turned-off'];
  const { channel_id, minute, zone, failures, starts_after, last_date } = schedule;
  const doneUpTo = latestOf([dayBefore(localTime(now, zone).date), starts_after, last_date]);
  const nextAt = Math.max(now, timeOn(dayAfter(doneUpTo), minute, zone));
  return lines(
    failures > 0 && failing(failures),
    posting(`<#${channel_id}>`, timeText(minute), literal(zoneText(zone))),
    next(timestamp(nextAt, 'F'), timestamp(nextAt, 'R')),
  );
}
