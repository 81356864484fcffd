import type { QuizQuestion } from '@magic-square/core/internal';
import type { ExpressionBuilder } from 'kysely';
import { DAY_MS } from '../clock.js';
import type { AnswerRow, Database, GameRow, Query, RoundRow, Tables } from './schema.js';

export interface Round extends Omit<RoundRow, 'question'> {
  readonly question: QuizQuestion;
}

/** Rounds that someone answers alone count for the leaderboard this many times a day, so they cannot be farmed. */
export const UNOPPOSED_ROUNDS_A_DAY = 5;

const decoded = (row: RoundRow): Round => ({ ...row, question: JSON.parse(row.question) });

const isDue = (now: number) => (eb: ExpressionBuilder<Tables, 'games'>) => {
  const deadline = eb
    .selectFrom('rounds')
    .select('deadline')
    .whereRef('game_id', '=', 'games.id')
    .whereRef('number', '=', 'games.round');
  return eb.and([
    eb('lease_until', '<=', now),
    eb.or([
      eb('stopped', '=', 1),
      eb('phase', '=', 'open').and(deadline, '<=', now),
      eb('phase', '!=', 'open').and('due_at', '<=', now),
    ]),
  ]);
};

export class Games {
  readonly #query: Query;

  constructor(query: Query) {
    this.#query = query;
  }

  /** False if a game already runs in the same slot. */
  create(game: GameRow): Promise<boolean> {
    return this.#query(async (db) => {
      const inserted = db
        .insertInto('games')
        .values(game)
        .onConflict((conflict) => conflict.doNothing());
      return (await inserted.returning('id').execute()).length > 0;
    });
  }

  find(id: string): Promise<GameRow | undefined> {
    return this.#query((db) => db.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst());
  }

  inSlots(slots: readonly string[]): Promise<GameRow[]> {
    return this.#query((db) => db.selectFrom('games').selectAll().where('slot', 'in', slots).execute());
  }

  due(now: number): Promise<Pick<GameRow, 'id' | 'guild_id'>[]> {
    return this.#query((db) => db.selectFrom('games').select(['id', 'guild_id']).where(isDue(now)).execute());
  }

  /** Takes the lease on a game that is due. Of several processes, one gets it. */
  async claim(id: string, now: number, until: number): Promise<GameRow | undefined> {
    const [game] = await this.#query((db) =>
      db
        .updateTable('games')
        .set({ lease_until: until })
        .where('id', '=', id)
        .where(isDue(now))
        .returningAll()
        .execute(),
    );
    return game;
  }

  async update(id: string, changes: Partial<GameRow>): Promise<void> {
    await this.#query((db) => db.updateTable('games').set(changes).where('id', '=', id).execute());
  }

  /** Its rounds go with it. The answers stay, as the players' scores. */
  async remove(id: string): Promise<void> {
    await this.#query((db) =>
      db.transaction().execute(async (trx) => {
        await trx.deleteFrom('games').where('id', '=', id).execute();
        await trx
          .updateTable('answers')
          .set({ standing: 'practice' })
          .where('game_id', '=', id)
          .where('standing', '=', 'pending')
          .execute();
      }),
    );
  }

  /** Stores the game's current round. If an earlier try stored it, its question stands and only the time restarts. */
  async openRound({ id, round }: GameRow, question: QuizQuestion, deadline: number): Promise<Round> {
    const row = await this.#query((db) =>
      db
        .insertInto('rounds')
        .values({ game_id: id, number: round, question: JSON.stringify(question), deadline, closed: 0 })
        .onConflict((conflict) => conflict.columns(['game_id', 'number']).doUpdateSet({ deadline }))
        .returningAll()
        .executeTakeFirstOrThrow(),
    );
    return decoded(row);
  }

  /** Notes where the question was posted, and lets go of the game until its deadline. */
  async markAsked({ id, round }: GameRow, posted: Pick<RoundRow, 'message_id' | 'token'>): Promise<void> {
    await this.#query((db) =>
      db.transaction().execute(async (trx) => {
        await roundOf(trx, id, round).set(posted).execute();
        await trx.updateTable('games').set({ phase: 'open', lease_until: 0 }).where('id', '=', id).execute();
      }),
    );
  }

  async round(gameId: string, number: number): Promise<Round | undefined> {
    const row = await this.#query((db) =>
      db
        .selectFrom('rounds')
        .selectAll()
        .where('game_id', '=', gameId)
        .where('number', '=', number)
        .executeTakeFirst(),
    );
    return row && decoded(row);
  }

  /**
   * Commits an answer. Writing to the round's row first orders this against `closeRound`, so an answer is either
   * counted or refused. The primary key lets it score once.
   */
  recordAnswer(
    game: GameRow,
    answer: Omit<AnswerRow, 'standing'>,
  ): Promise<'recorded' | 'repeated' | 'late'> {
    const { game_id, round, answered_at } = answer;
    return this.#query((db) =>
      db.transaction().execute(async (trx) => {
        const open = await roundOf(trx, game_id, round)
          .set(game.solo ? { deadline: answered_at } : { closed: 0 })
          .where('closed', '=', 0)
          .where('deadline', '>=', answered_at)
          .returning('number')
          .execute();
        if (open.length === 0) return 'late';
        const inserted = await trx
          .insertInto('answers')
          .values({ ...answer, standing: 'pending' })
          .onConflict((conflict) => conflict.doNothing())
          .returning('user_id')
          .execute();
        return inserted.length > 0 ? 'recorded' : 'repeated';
      }),
    );
  }

  /** Stops the answers, settles their standing and moves the game on to its reveal, all at once. */
  async closeRound({ id, round, solo }: GameRow, now: number): Promise<void> {
    await this.#query((db) =>
      db.transaction().execute(async (trx) => {
        await roundOf(trx, id, round).set({ closed: 1 }).execute();
        const players = await trx
          .selectFrom('answers')
          .select('user_id')
          .where('game_id', '=', id)
          .where('round', '=', round)
          .execute();
        const standing = solo ? 'practice' : await standingOf(trx, players, now);
        await trx
          .updateTable('answers')
          .set({ standing })
          .where('game_id', '=', id)
          .where('round', '=', round)
          .where('standing', '=', 'pending')
          .execute();
        await trx
          .updateTable('games')
          .set({ phase: 'reveal', due_at: now, lease_until: 0 })
          .where('id', '=', id)
          .execute();
      }),
    );
  }

  /** Every answer of a game so far, the earliest first. */
  answers(gameId: string): Promise<AnswerRow[]> {
    return this.#query((db) =>
      db.selectFrom('answers').selectAll().where('game_id', '=', gameId).orderBy('answered_at').execute(),
    );
  }
}

function roundOf(db: Database, gameId: string, number: number) {
  return db.updateTable('rounds').where('game_id', '=', gameId).where('number', '=', number);
}

async function standingOf(
  db: Database,
  [player, rival]: { user_id: string }[],
  now: number,
): Promise<AnswerRow['standing']> {
  if (!player || rival) return 'contested';
  const today = await db
    .selectFrom('answers')
    .select('round')
    .where('user_id', '=', player.user_id)
    .where('standing', '=', 'unopposed')
    .where('answered_at', '>', now - DAY_MS)
    .execute();
  return today.length < UNOPPOSED_ROUNDS_A_DAY ? 'unopposed' : 'practice';
}
