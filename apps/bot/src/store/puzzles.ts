import type { DailyPuzzle, DailyPuzzles } from '@magic-square/core/play';
import { sql } from 'kysely';
import { decodePuzzle, encode } from './facts.js';
import { findRow, Queries } from './queries.js';
import type { DailyAttemptRow } from './schema.js';

export type Day = Pick<DailyAttemptRow, 'scope' | 'date'>;

/** The daily puzzles. */
export class Puzzles extends Queries {
  /** A day of the first release has no easier puzzle. */
  async find({ scope, date }: Day): Promise<Partial<DailyPuzzles>> {
    const row = await this.access.read((db) => findRow(db, 'daily_puzzles', { scope, date }));
    return {
      ...(row && { own: decodePuzzle(row.puzzle) }),
      ...(row?.easier && { easier: decodePuzzle(row.easier) }),
    };
  }

  /** Stores those that the day still lacks. */
  async offer({ scope, date }: Day, { own, easier }: DailyPuzzles): Promise<void> {
    await this.access.write((db) =>
      db
        .insertInto('daily_puzzles')
        .values({ scope, date, puzzle: encode(own), easier: encode(easier) })
        .onConflict((conflict) =>
          conflict
            .columns(['scope', 'date'])
            .doUpdateSet({ easier: sql`coalesce(daily_puzzles.easier, excluded.easier)` }),
        )
        .execute(),
    );
  }

  /** Today's puzzles, and yesterday's while someone has at most these points for them. */
  async stillOpen(today: Day, yesterday: string, mostPoints: number): Promise<DailyPuzzle[]> {
    const { scope, date } = today;
    const rows = await this.access.read((db) => {
      const unfinished = db
        .selectFrom('daily_attempts')
        .select('user_id')
        .where((eb) => eb.and({ scope, date: yesterday }))
        .where('points', '<=', mostPoints);
      return db
        .selectFrom('daily_puzzles')
        .selectAll()
        .where('scope', '=', scope)
        .where((eb) => eb('date', '=', date).or(eb('date', '=', yesterday).and(eb.exists(unfinished))))
        .execute();
    });
    return rows.flatMap(({ puzzle, easier }) => [puzzle, easier ?? []].flat()).map(decodePuzzle);
  }
}
