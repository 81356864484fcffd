import type { Finished, Rating, Sitting } from '@magic-square/core/play';
import { sql } from 'kysely';
import { decodeFacts, encode } from './facts.js';
import { findRow, insertNew, Queries } from './queries.js';
import type { Database, SittingRow } from './schema.js';
import { flag } from './schema.js';
import { serversSetAside } from './servers.js';
import type { Loaded, Revision, StateTable } from './states.js';

type SittingKey = Pick<SittingRow, 'course_id' | 'user_id'>;

interface SittingState {
  readonly sitting: Sitting | undefined;
  readonly ratings: readonly Rating[];
  /** Of homework that its teacher has closed. */
  readonly isClosed: boolean;
}

interface NextSitting {
  readonly sitting: Sitting;
  /** Where it is being opened. */
  readonly guildId?: string | null;
  readonly finished?: Finished;
}

/** Practice and homework. */
export class Sittings extends Queries implements StateTable<SittingKey, SittingState, NextSitting> {
  load(key: SittingKey): Promise<Loaded<SittingState>> {
    return this.access.read(async (db) => {
      const row = await findRow(db, 'sittings', key);
      const sitting = row && decodeFacts<Sitting>(row.state);
      const assignment = sitting?.homework && (await findRow(db, 'assignments', { id: key.course_id }));
      const state = {
        sitting,
        ratings: await ratingsOf(db, key.user_id),
        isClosed: assignment?.status === 'closed',
      };
      return { state, revision: row?.state ?? null };
    });
  }

  /** An exercise that has ended is stored as an answer too, with the ratings that it leaves. */
  save(
    key: SittingKey,
    revision: Revision,
    { sitting, guildId = null, finished }: NextSitting,
  ): Promise<boolean> {
    const { number: round, activeAt: now } = sitting;
    const changes = { state: encode(sitting), ...(finished?.endsHomework && { finished_at: now }) };
    return this.access.write(async (db) => {
      if (revision === null) return insertNew(db, 'sittings', { ...key, ...changes, guild_id: guildId });
      const [saved] = await db
        .updateTable('sittings')
        .set(changes)
        .where((eb) => eb.and({ ...key, state: revision }))
        .returning('guild_id')
        .execute();
      if (!saved || !finished) return saved !== undefined;

      const { course_id, user_id } = key;
      const { skill, level, response, slip, asked, spentMs, ratings } = finished;
      await insertNew(db, 'answers', {
        game_id: course_id,
        round,
        user_id,
        guild_id: saved.guild_id,
        mode: skill,
        correct: flag(slip === null),
        points: 0,
        answered_at: now,
        standing: 'practice',
        level,
        response: response && JSON.stringify(response),
        slip,
        spent_ms: spentMs,
        asked: JSON.stringify(asked),
      });
      if (ratings.length === 0) return true;
      await db
        .insertInto('ratings')
        .values(ratings.map((rating) => ({ ...rating, user_id })))
        .onConflict((conflict) =>
          conflict
            .columns(['user_id', 'skill'])
            .doUpdateSet({ rating: sql`excluded.rating`, answers: sql`excluded.answers` }),
        )
        .execute();
      return true;
    });
  }

  ratings(userId: string): Promise<Rating[]> {
    return this.access.read((db) => ratingsOf(db, userId));
  }

  /** Open, and due after this time, in each class that they are in. */
  async unfinishedHomework(userId: string, dueAfter: number): Promise<Sitting[]> {
    const rows = await this.access.read((db) =>
      db
        .selectFrom('sittings')
        .innerJoin('assignments', 'assignments.id', 'course_id')
        .select('state')
        .where('user_id', '=', userId)
        .where('finished_at', 'is', null)
        .where('status', 'is', null)
        .where('due_at', '>', dueAfter)
        .where(
          'assignments.guild_id',
          'in',
          db.selectFrom('rosters').select('rosters.guild_id').where('rosters.user_id', '=', userId),
        )
        .where('assignments.guild_id', 'not in', serversSetAside(db))
        .execute(),
    );
    return rows.map(({ state }) => decodeFacts(state));
  }
}

const ratingsOf = (db: Database, userId: string) =>
  db.selectFrom('ratings').select(['skill', 'rating', 'answers']).where('user_id', '=', userId).execute();
