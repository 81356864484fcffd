import { Mistake } from '@magic-square/core/errors';
import type { DailyMove, Tier } from '@magic-square/core/play';
import { afterDailyMove, attemptAt, isSolved, TIERS } from '@magic-square/core/play';
import type { Audience } from '../../discord/answer.js';
import { command } from '../../discord/command.js';
import type { AnyContext, ComponentContext } from '../../discord/context.js';
import { type Feature, on } from '../../discord/feature.js';
import type { AttemptKey } from '../../store/attempts.js';
import { DIRECT } from '../../store/schema.js';
import type { Store } from '../../store/store.js';
import { askForAll, type BoardKeeper, boardComponents, enterAll } from '../board/controls.js';
import type { BoardKey } from '../board/ids.js';
import { dailyBoard } from '../board/ids.js';
import { dayBefore } from '../local-time.js';
import { displayNameOf, rememberName } from '../names.js';
import { answersFor, getsOnlyHints } from '../settings/answers.js';
import { enterId, hintId, openId, shareId, submitId, switchId } from './ids.js';
import { puzzlesOf } from './puzzles.js';
import { streakOf, todayFor } from './today.js';
import { attemptView, type ShownAttempt, shareView } from './views.js';

const tierOf = (number: number) => TIERS[number] ?? 'own';
const mainBoardOn = (date: string) => ({ of: date, number: TIERS.indexOf('own') });

const boards: BoardKeeper = {
  ids: dailyBoard,
  async find(context, { of: date, number }) {
    const attempt = await findAttempt(context.store, await keyOn(context, date));
    const tier = tierOf(number);
    return attempt && { puzzle: attempt.puzzles[tier], board: attempt.boards[tier] };
  },
  play,
};

export const daily: Feature = {
  command: command({
    name: 'daily',
    about: (words) => words.bot.daily.command,
    options: {},
    run: (context) => open(context),
  }),

  components: [
    ...boardComponents(boards),
    on(openId, (context, { tier }) => open(context, tier)),
    on(switchId, (context, { date, tier }) =>
      play(context, { of: date, number: TIERS.indexOf(tier) }, { type: 'enter', typed: {} }),
    ),
    on(shareId, share),
    on(hintId, (context, { date, hint }) =>
      play(context, mainBoardOn(date), { type: 'ready-hint', number: hint }),
    ),
    on(enterId, (context, { date }) => askForAll(boards, context, mainBoardOn(date))),
    on(submitId, (context, { date }) => enterAll(boards, context, mainBoardOn(date))),
  ],
};

async function open(context: AnyContext, wanted?: Tier): Promise<void> {
  const { answer, store } = context;
  answer.expect('private');
  const key = await todayFor(context);
  const [puzzles, progress, yesterday] = await Promise.all([
    puzzlesOf(store, key),
    store.attempts.begin(key, wanted),
    findAttempt(store, { ...key, date: dayBefore(key.date) }),
  ]);
  const attempt = { ...key, ...attemptAt(puzzles, progress), tier: progress.tier };
  await show(context, 'private', attempt, yesterday && isUnfinished(yesterday) ? yesterday : undefined);
}

async function findAttempt(store: Store, key: AttemptKey): Promise<ShownAttempt | undefined> {
  const { state } = await store.attempts.load(key);
  return state && { ...key, ...attemptAt(await puzzlesOf(store, key), state), tier: state.tier };
}

/** Whoever has solved the main puzzle, or the one that they were at, is done with that day. */
const isUnfinished = ({ puzzles, boards, tier }: ShownAttempt) =>
  !isSolved(puzzles.own, boards.own) && !isSolved(puzzles[tier], boards[tier]);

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
  const tier = tierOf(number);
  const key = await keyOn(context, date);
  const puzzles = await puzzlesOf(store, key);
  // The first release's hints come whole, with their value.
  if (move.type === 'ready-hint' && getsOnlyHints(await answersFor(context)))
    throw new Mistake({ code: 'value-withheld' });
  const attempt = await store.states.change(store.attempts, key, (progress) => {
    if (!progress) throw new Mistake({ code: 'puzzle-over' });
    return { ...afterDailyMove(attemptAt(puzzles, progress), tier, move), tier, at: clock.now() };
  });
  if (attempt.points > 0 && key.scope !== DIRECT) await rememberName(context, key.scope);
  await show(context, 'in place', { ...key, ...attempt });
}

async function show(
  { store, answer, words }: AnyContext,
  audience: Audience,
  attempt: ShownAttempt,
  yesterday?: ShownAttempt,
): Promise<void> {
  const streak = attempt.points > 0 ? await streakOf(store, attempt) : 0;
  await answer.send(audience, attemptView(attempt, streak, yesterday, words));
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
