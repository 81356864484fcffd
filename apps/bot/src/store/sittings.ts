import { randomInt } from 'node:crypto';
import type { Course, Rating, Sitting, SittingMove } from '@magic-square/core/play';
import { afterAnswer, afterSittingMove, isOver, opened } from '@magic-square/core/play';
import { sql } from 'kysely';
import { decodeFacts, encode } from './facts.js';
import type { Access, Database, SittingRow } from './schema.js';
import { flag, practiceIn } from './schema.js';

export type SittingKey = Pick<SittingRow, 'course_id' | 'user_id'>;

/** Practice and homework. */
export class Sittings {
  readonly #access: Access;

  constructor(access: Access) {
    this.#access = access;
  }

  open(key: SittingKey, course: Course, guildId: string | null, now: number): Promise<Sitting> {
    return this.#access.write(async (db) => {
      // An empty row first, so that there is one to lock.
      const row = { ...key, guild_id: guildId, state: '' };
      await db
        .insertInto('sittings')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const sitting = opened(
        course,
        (await locked(db, key)).sitting,
        await ratingsOf(db, key.user_id),
        randomInt(2 ** 39),
        now,
      );
      await sittingOf(db, key)
        .set({ state: encode(sitting) })
        .execute();
      return sitting;
    });
  }

  /** An exercise that ends is stored as an answer, and moves the ratings, in the same transaction. */
  act(key: SittingKey, number: number, move: SittingMove, now: number): Promise<Sitting | undefined> {
    const { course_id, user_id } = key;
    return this.#access.write(async (db) => {
      const { sitting: before, guild_id } = await locked(db, key);
      if (!before) return undefined;
      const ratings = await ratingsOf(db, user_id);
      const { sitting, finished } = afterSittingMove(before, number, move, ratings, now);
      await sittingOf(db, key)
        .set({ state: encode(sitting), ...(finished && isOver(sitting) && { finished_at: now }) })
        .execute();
      if (!finished) return sitting;

      const { skill, level, response, slip, spentMs } = finished;
      await db
        .insertInto('answers')
        .values({
          game_id: course_id,
          round: number,
          user_id,
          guild_id,
          mode: skill,
          correct: flag(slip === null),
          points: 0,
          answered_at: now,
          standing: 'practice',
          level,
          response: response && JSON.stringify(response),
          slip,
          spent_ms: spentMs,
        })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await db
        .insertInto('ratings')
        .values(afterAnswer(ratings, skill, level, slip === null).map((rating) => ({ ...rating, user_id })))
        .onConflict((conflict) =>
          conflict
            .columns(['user_id', 'skill'])
            .doUpdateSet({ rating: sql`excluded.rating`, answers: sql`excluded.answers` }),
        )
        .execute();
      return sitting;
    });
  }

  ratings(userId: string): Promise<Rating[]> {
    return this.#access.read((db) => ratingsOf(db, userId));
  }

  /** The grids that a pupil's homework in a server is asking about. */
  async openFigures(guild_id: string, user_id: string): Promise<(readonly string[])[]> {
    const rows = await this.#access.read((db) =>
      db
        .selectFrom('sittings')
        .select('state')
        .where((eb) => eb.and({ guild_id, user_id }))
        .where('course_id', '!=', practiceIn(guild_id))
        .where('finished_at', 'is', null)
        .execute(),
    );
    return rows.flatMap(({ state }) => {
      const { exercise } = decodeFacts<Sitting>(state);
      if (!exercise || exercise.verdict || exercise.kind === 'build') return [];
      return [exercise.kind === 'board' ? exercise.puzzle.clues.flat() : exercise.question.figure.cells];
    });
  }
}

const sittingOf = (db: Database, key: SittingKey) => db.updateTable('sittings').where((eb) => eb.and(key));

/** Reads by writing, which on both databases makes a second tap wait for the first. */
async function locked(
  db: Database,
  key: SittingKey,
): Promise<{ sitting: Sitting | undefined; guild_id: string | null }> {
  const row = await sittingOf(db, key)
    .set({ state: sql`state` })
    .returning(['state', 'guild_id'])
    .executeTakeFirst();
  return { sitting: row?.state ? decodeFacts(row.state) : undefined, guild_id: row?.guild_id ?? null };
}

const ratingsOf = (db: Database, userId: string) =>
  db.selectFrom('ratings').select(['skill', 'rating', 'answers']).where('user_id', '=', userId).execute();
