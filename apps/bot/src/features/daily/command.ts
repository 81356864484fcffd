import { Mistake } from '@magic-square/core/errors';
import type { Attempt, DailyMove, Tier } from '@magic-square/core/play';
import { afterDailyMove, attemptAt, TIERS } from '@magic-square/core/play';
import type { Audience } from '../../discord/answer.js';
import { command } from '../../discord/command.js';
import type { AnyContext, ComponentContext } from '../../discord/context.js';
import { type Feature, on } from '../../discord/feature.js';
import type { AttemptKey } from '../../store/attempts.js';
import { DIRECT } from '../../store/schema.js';
import type { Store } from '../../store/store.js';
import { askForAll, boardComponents, enterAll } from '../board/controls.js';
import type { BoardKey } from '../board/ids.js';
import { dailyBoard } from '../board/ids.js';
import { dayBefore } from '../local-time.js';
import { displayNameOf, rememberName } from '../names.js';
import { enterId, hintId, openId, shareId, submitId, switchId } from './ids.js';
import { puzzlesOf } from './puzzles.js';
import { streakOf, todayFor } from './today.js';
import { attemptView, shareView } from './views.js';

const ownBoard = (date: string) => ({ of: date, number: TIERS.indexOf('own') });

export const daily: Feature = {
  command: command({
    name: 'daily',
    about: (words) => words.bot.daily.command,
    options: {},
    run: (context) => open(context, { tier: 'own' }),
  }),

  components: [
    ...boardComponents(dailyBoard, play),
    on(openId, open),
    on(switchId, async (context, { date, tier }) =>
      show(context, 'in place', await findAttempt(context.store, await keyOn(context, date)), tier),
    ),
    on(shareId, share),
    on(hintId, (context, { date, hint }) =>
      play(context, ownBoard(date), { type: 'ready-hint', number: hint }),
    ),
    on(enterId, (context, { date }) => askForAll(context, dailyBoard, ownBoard(date))),
    on(submitId, (context, { date }) => enterAll(context, dailyBoard, ownBoard(date), play)),
  ],
};

async function open(context: AnyContext, { tier }: { tier: Tier }): Promise<void> {
  context.answer.expect('private');
  const key = await todayFor(context);
  const attempt = attemptAt(await puzzlesOf(context.store, key), await context.store.attempts.begin(key));
  await show(context, 'private', { ...key, ...attempt }, tier);
}

async function findAttempt(store: Store, key: AttemptKey): Promise<(AttemptKey & Attempt) | undefined> {
  const { state } = await store.attempts.load(key);
  return state && { ...key, ...attemptAt(await puzzlesOf(store, key), state) };
}

/** A puzzle begun before midnight can be finished the next day, and no later. */
async function keyOn(context: ComponentContext, date: string): Promise<AttemptKey> {
  const today = await todayFor(context);
  if (date < dayBefore(today.date) || Number.isNaN(Date.parse(date)))
    throw new Mistake({ code: 'puzzle-over' });
  return { ...today, date };
}

async function play(
  context: ComponentContext,
  { of: date, number }: BoardKey,
  move: DailyMove,
): Promise<void> {
  const { answer, store, clock } = context;
  answer.expect('in place');
  const tier = TIERS[number] ?? 'own';
  const key = await keyOn(context, date);
  const puzzles = await puzzlesOf(store, key);
  const attempt = await store.states.change(store.attempts, key, (progress) => {
    if (!progress) throw new Mistake({ code: 'puzzle-over' });
    return { ...afterDailyMove(attemptAt(puzzles, progress), tier, move), at: clock.now() };
  });
  if (attempt.points > 0 && key.scope !== DIRECT) await rememberName(context, key.scope);
  await show(context, 'in place', { ...key, ...attempt }, tier);
}

async function show(
  { store, answer, words }: AnyContext,
  audience: Audience,
  attempt: (AttemptKey & Attempt) | undefined,
  tier: Tier,
): Promise<void> {
  if (!attempt) throw new Mistake({ code: 'puzzle-over' });
  const streak = attempt.points > 0 ? await streakOf(store, attempt) : 0;
  await answer.send(audience, attemptView(attempt, tier, streak, words));
}

async function share(context: ComponentContext, { date }: { date: string }): Promise<void> {
  const { interaction, store, answer, words } = context;
  const key = await keyOn(context, date);
  const attempt = await findAttempt(store, key);
  if (!attempt?.points) throw new Mistake({ code: 'not-solved-yet' });
  const view = shareView(attempt, displayNameOf(interaction), await streakOf(store, key), words);
  if (!(await store.attempts.markShared(key, attempt.points))) throw new Mistake({ code: 'already-shared' });
  await answer.send('public', view).catch(async (error) => {
    await store.attempts.markShared(key, 0);
    throw error;
  });
}
