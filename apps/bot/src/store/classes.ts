import type { BoardPuzzle } from '@magic-square/core/play';
import { decodeFacts, encode } from './facts.js';
import { findRow, Queries } from './queries.js';
import type { AnswerRow, AssignmentRow, SittingRow } from './schema.js';
import { serversSetAside } from './servers.js';

export type Assignment = Omit<AssignmentRow, 'squares'> & {
  readonly squares: readonly BoardPuzzle[] | undefined;
};

/** Without its squares, which a list has no use for. */
export type ListedAssignment = Omit<AssignmentRow, 'squares'> & { readonly hasSquares: boolean };

/** How far one pupil has got with one piece of homework. */
export type Mark = Pick<SittingRow, 'course_id' | 'user_id' | 'finished_at'> & { readonly right: number };

export type ClassAnswer = Omit<AnswerRow, 'game_id' | 'round' | 'guild_id' | 'points' | 'standing'>;

/** What a teacher may see. */
export interface ClassResults {
  /** The latest first. */
  readonly answers: readonly ClassAnswer[];
  /** Those who have started a piece of homework. */
  readonly starters: readonly Pick<SittingRow, 'user_id' | 'finished_at'>[];
}

const squaresIn = (json: string) => decodeFacts<{ squares: BoardPuzzle[] }>(json).squares;

export class Classes extends Queries {
  async assign({ squares, ...rest }: Assignment): Promise<void> {
    const row = { ...rest, squares: squares ? encode({ squares }) : null };
    await this.access.write((db) => db.insertInto('assignments').values(row).execute());
  }

  /** False if it is no longer as `from` says, so that two taps on Post post it once. */
  async change(
    { id, status: from }: Pick<AssignmentRow, 'id' | 'status'>,
    changes: Partial<Pick<AssignmentRow, 'status' | 'due_at' | 'set_at'>>,
  ): Promise<boolean> {
    const { numUpdatedRows } = await this.access.write((db) =>
      db
        .updateTable('assignments')
        .set(changes)
        .where('id', '=', id)
        .where('status', from === null ? 'is' : '=', from)
        .executeTakeFirstOrThrow(),
    );
    return numUpdatedRows > 0;
  }

  /** With all the work that was done on it. */
  async withdraw(id: string): Promise<void> {
    await this.access.write(async (db) => {
      await db.deleteFrom('assignments').where('id', '=', id).execute();
      await db.deleteFrom('sittings').where('course_id', '=', id).execute();
      await db.deleteFrom('answers').where('game_id', '=', id).execute();
    });
  }

  async find(guild_id: string, id: string): Promise<Assignment | undefined> {
    const row = await this.access.read((db) => findRow(db, 'assignments', { guild_id, id }));
    return row && { ...row, squares: row.squares === null ? undefined : squaresIn(row.squares) };
  }

  /** Of those that have been posted, the latest first. */
  async latest(guildId: string, most: number): Promise<ListedAssignment[]> {
    const rows = await this.access.read((db) =>
      db
        .selectFrom('assignments')
        .selectAll()
        .where('guild_id', '=', guildId)
        .where((eb) => eb('status', 'is', null).or('status', '!=', 'draft'))
        .orderBy('set_at', 'desc')
        .limit(most)
        .execute(),
    );
    return rows.map(({ squares, ...rest }) => ({ ...rest, hasSquares: squares !== null }));
  }

  /** Teachers' squares that are not yet due, and that this person has not begun: `here`, and wherever they are on a roster. */
  async squaresAwaiting(userId: string, here: string, now: number): Promise<BoardPuzzle[]> {
    const rows = await this.access.read((db) => {
      const classes = db.selectFrom('rosters').select('guild_id').where('user_id', '=', userId);
      const begun = db.selectFrom('sittings').select('course_id').where('user_id', '=', userId);
      return db
        .selectFrom('assignments')
        .select('squares')
        .where((eb) => eb('guild_id', '=', here).or('guild_id', 'in', classes))
        .where('guild_id', 'not in', serversSetAside(db))
        .where('id', 'not in', begun)
        .where('status', 'is', null)
        .where('due_at', '>', now)
        .execute();
    });
    return rows.flatMap(({ squares }) => (squares === null ? [] : squaresIn(squares)));
  }

  marks(assignmentIds: readonly string[]): Promise<Mark[]> {
    return this.access.read(async (db) => {
      if (assignmentIds.length === 0) return [];
      const rows = await db
        .selectFrom('sittings')
        .select(['course_id', 'user_id', 'finished_at', 'state'])
        .where('course_id', 'in', assignmentIds)
        .execute();
      return rows.map(({ state, ...mark }) => ({
        ...mark,
        right: decodeFacts<{ right: number }>(state).right,
      }));
    });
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
        .select([
          'user_id',
          'mode',
          'correct',
          'answered_at',
          'level',
          'response',
          'slip',
          'spent_ms',
          'asked',
        ])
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
