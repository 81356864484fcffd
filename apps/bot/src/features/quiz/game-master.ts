// Moves games on. All of a game's state is in the database, so any step can be taken up again after a crash.

import { LEVEL_OF, quizQuestion, roundStanding } from '@magic-square/core/play';
import type { Words } from '@magic-square/words';
import type { Services } from '../../discord/context.js';
import type { View } from '../../discord/view.js';
import { isRefusal } from '../../discord/wire.js';
import type { Posted, Round } from '../../store/rounds.js';
import type { AnswerRow, GameRow } from '../../store/schema.js';
import type { Store } from '../../store/store.js';
import { playerNames } from '../names.js';
import { questionRows, questionView, revealView, scoreboardView, verdictView } from './game-views.js';
import { Outlet } from './outlet.js';
import { UNANSWERED_ROUNDS_TO_END } from './settings.js';

/** How long a process has a game to itself, and so how soon a failed step is tried again. */
const LEASE_MS = 5000;
const TIME_TO_READ_REVEAL_MS = { channel: 5000, solo: 2500 };
const GIVE_UP_AFTER_MS = 30 * 60_000;

/** A game belongs to the process that gets its clicks: no round should run while nobody can answer it. */
export function advanceGames(services: Services): void {
  const { tasks, store, clock, connection } = services;
  tasks.start('find due games', async () => {
    for (const { id, guild_id } of await store.games.due(connection.applicationId, clock.now())) {
      if (connection.hears(guild_id)) advanceGame(services, id);
    }
  });
}

/** Keeps `advanceGame` away from a game during a step that is taken elsewhere. */
export function holdingGame({ tasks }: Services, id: string, step: () => Promise<void>): Promise<void> {
  const stepping = step();
  return tasks.start(`game ${id}`, () => stepping.catch(() => {})).then(() => stepping);
}

export function advanceGame(services: Services, id: string): void {
  const { tasks, store, clock, log } = services;
  const claim = () =>
    tasks.isClosing ? undefined : store.games.claim(id, clock.now(), clock.now() + LEASE_MS);
  tasks.start(`game ${id}`, async () => {
    for (let game = await claim(); game; game = await claim()) {
      try {
        await STEPS[game.phase](services, game);
      } catch (err) {
        if (!isRefusal(err) && clock.now() - game.due_at < GIVE_UP_AFTER_MS) throw err;
        log.warn({ err, game: id }, 'Ended a game whose messages cannot be sent');
        await store.games.remove(id);
      }
    }
  });
}

/** A countdown that is this far behind the true deadline is corrected. */
const TOLERATED_SLIP_MS = 2000;

/** Shows the current question. Its time starts once it is there, however long that took. */
export async function askRound(
  services: Services,
  game: GameRow,
  words: Words,
  show: (view: View, round: Round) => Promise<Posted>,
  expected?: Posted,
): Promise<void> {
  const { store, clock } = services;
  const deadlineFromNow = () => clock.now() + game.seconds * 1000;
  const round = await store.rounds.open(
    game,
    quizQuestion({ ...game, level: LEVEL_OF[game.difficulty] }, game.round),
    deadlineFromNow(),
    expected,
  );
  let shown = round.deadline;
  const countdown = () => {
    shown = deadlineFromNow();
    return shown;
  };
  const posted = await show(questionView(game, round, countdown, words), round);
  const deadline = deadlineFromNow();
  await store.rounds.markAsked(game, posted, deadline);
  if (deadline - shown > TOLERATED_SLIP_MS)
    await new Outlet(services, game).edit(
      posted,
      questionView(game, round, () => deadline, words),
    );
}

export async function closeRound({ rounds }: Store, game: GameRow, now: number): Promise<void> {
  for (;;) {
    const turnout = await rounds.stop(game, now);
    if (await rounds.close(game, turnout, roundStanding(game.solo === 1, turnout), now)) return;
  }
}

const STEPS: Record<GameRow['phase'], (services: Services, game: GameRow) => Promise<void>> = {
  ask(services, game) {
    if (game.stopped) return services.store.games.moveOn(game, { phase: 'finish' });
    const outlet = new Outlet(services, game);
    return askRound(services, game, outlet.words, (view, round) =>
      outlet.replace(round, `q${game.round}`, view),
    );
  },

  async open(services, game) {
    const { store, clock } = services;
    const round = await store.rounds.find(game.id, game.round);
    if (!round || game.stopped || round.deadline <= clock.now()) return closeRound(store, game, clock.now());
    const outlet = new Outlet(services, game);
    await outlet.editRows(round, questionRows(round, await store.rounds.tally(game), outlet.words));
    await store.games.moveOn(game, { phase: 'open' });
  },

  async reveal(services, game) {
    const { store, clock } = services;
    const round = await store.rounds.find(game.id, game.round);
    if (!round) return;
    const answers = await store.rounds.answers(game.id);
    const latest = answers.filter((answer) => answer.round === game.round);

    const outlet = new Outlet(services, game);
    await outlet.replace(round, `a${game.round}`, revealView(game, round, latest, outlet.words));
    // Whoever answered is looking at the foot of the channel, where their confirmation is, and not at the question.
    if (latest.length > 0) {
      const names = await namesIn(services, game, answers);
      await outlet.post(`v${game.round}`, verdictView(game, round, answers, names, outlet.words));
    }

    const unanswered = game.round - (answers.at(-1)?.round ?? 0);
    const due_at = clock.now() + TIME_TO_READ_REVEAL_MS[game.solo ? 'solo' : 'channel'];
    if (!game.stopped && game.round < game.rounds && unanswered < UNANSWERED_ROUNDS_TO_END)
      return store.games.moveOn(game, { phase: 'ask', round: game.round + 1, due_at });
    // A scoreboard of several players would push the last verdict off the screen.
    await store.games.moveOn(game, { phase: 'finish', ...(latest.length > 1 && { due_at }) });
  },

  async finish(services, game) {
    const { store } = services;
    const outlet = new Outlet(services, game);
    const answers = await store.rounds.answers(game.id);
    const names = await namesIn(services, game, answers);
    await outlet.post('end', scoreboardView(game, answers, names, outlet.words));
    await store.games.remove(game.id);
  },
};

const namesIn = (services: Services, { guild_id }: GameRow, answers: readonly AnswerRow[]) =>
  playerNames(services, guild_id, [...new Set(answers.map(({ user_id }) => user_id))]);
