// Moves games on. All of a game's state is in the database, so any step can be taken up again after a crash.
import { quizQuestion } from '@magic-square/core/internal';
import type { Services } from '../../discord/feature.js';
import { isRefusal } from '../../discord/wire.js';
import type { Round } from '../../store/games.js';
import type { GameRow } from '../../store/schema.js';
import { questionView, revealView, scoreboardView } from './game-views.js';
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
    for (const { id, guild_id } of await store.games.due(clock.now())) {
      if (connection.serves(guild_id)) advanceGame(services, id);
    }
  });
}

export function advanceGame(services: Services, id: string): void {
  const { tasks, store, clock, log } = services;
  const claim = () => store.games.claim(id, clock.now(), clock.now() + LEASE_MS);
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

export function openRound({ store, clock }: Services, game: GameRow): Promise<Round> {
  return store.games.openRound(game, quizQuestion(game, game.round), clock.now() + game.seconds * 1000);
}

/** Each step ends by storing the next phase and giving up the lease. */
const STEPS: Record<GameRow['phase'], (services: Services, game: GameRow) => Promise<void>> = {
  async ask(services, game) {
    const { store, connection } = services;
    if (game.stopped) return store.games.update(game.id, { phase: 'finish', lease_until: 0 });
    const round = await openRound(services, game);
    const posted = await new Outlet(connection, game).post(`q${game.round}`, (fileLimit) =>
      questionView(game, round, fileLimit),
    );
    await store.games.markAsked(game, posted);
  },

  open: ({ store, clock }, game) => store.games.closeRound(game, clock.now()),

  async reveal({ store, connection, clock }, game) {
    const round = await store.games.round(game.id, game.round);
    const answers = await store.games.answers(game.id);
    const latest = answers.filter((answer) => answer.round === game.round);
    if (round)
      await new Outlet(connection, game).replace(round, `a${game.round}`, (fileLimit) =>
        revealView(game, round, latest, fileLimit),
      );

    const unanswered = game.round - (answers.at(-1)?.round ?? 0);
    if (game.stopped || game.round === game.rounds || unanswered >= UNANSWERED_ROUNDS_TO_END) {
      return store.games.update(game.id, { phase: 'finish', lease_until: 0 });
    }
    const due_at = clock.now() + TIME_TO_READ_REVEAL_MS[game.solo ? 'solo' : 'channel'];
    await store.games.update(game.id, { phase: 'ask', round: game.round + 1, due_at, lease_until: 0 });
  },

  async finish({ store, connection }, game) {
    const scoreboard = scoreboardView(game, await store.games.answers(game.id));
    await new Outlet(connection, game).post('end', () => scoreboard);
    await store.games.remove(game.id);
  },
};
