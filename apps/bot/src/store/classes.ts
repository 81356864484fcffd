import { findRow, Queries } from './queries.js';
import type { AnswerRow, AssignmentRow, SittingRow } from './schema.js';

export type ClassAnswer = Omit<AnswerRow, 'game_id' | 'round' | 'guild_id' | 'points' | 'standing'>;

/** What a teacher may see. */
export interface ClassResults {
  /** The latest first. */
  readonly answers: readonly ClassAnswer[];
  /** Those who have started a piece of homework. */
  readonly starters: readonly Pick<SittingRow, 'user_id' | 'finished_at'>[];
}

export class Classes extends Queries {
  async assign(assignment: AssignmentRow): Promise<void> {
    await this.access.write((db) => db.insertInto('assignments').values(assignment).execute());
  }

  /** For one whose post never arrived. */
  async withdraw(id: string): Promise<void> {
    await this.access.write((db) => db.deleteFrom('assignments').where('id', '=', id).execute());
  }

  find(guild_id: string, id: string): Promise<AssignmentRow | undefined> {
    return this.access.read((db) => findRow(db, 'assignments', { guild_id, id }));
  }

  latest(guildId: string, most: number): Promise<AssignmentRow[]> {
    return this.access.read((db) =>
      db
        .selectFrom('assignments')
        .selectAll()
        .where('guild_id', '=', guildId)
        .orderBy('set_at', 'desc')
        .limit(most)
        .execute(),
    );
  }

  /** Of one assignment, or of all kinds since a time. */
  results(
    guild_id: string,
    of: { assignment: string } | { since: number },
    most: number,
  ): Promise<ClassResults> {
    return this.access.read(async (db) => {
      const answers = db
        .selectFrom('answers')
        .select(['user_id', 'mode', 'correct', 'answered_at', 'level', 'response', 'slip', 'spent_ms'])
        .where('guild_id', '=', guild_id)
        .orderBy('answered_at', 'desc')
        .limit(most);
      if ('assignment' in of) {
        const starters = db
          .selectFrom('sittings')
          .select(['user_id', 'finished_at'])
          .where((eb) => eb.and({ guild_id, course_id: of.assignment }));
        return {
          answers: await answers.where('game_id', '=', of.assignment).orderBy('round', 'desc').execute(),
          starters: await starters.execute(),
        };
      }
      const recent = answers
        .where('answered_at', '>=', of.since)
        .where('standing', '!=', 'pending')
        // The first release's solo games were played before anyone was told that teachers would see them.
        .where((eb) => eb('level', 'is not', null).or('standing', '!=', 'practice'));
      return { answers: await recent.execute(), starters: [] };
    });
  }
}
