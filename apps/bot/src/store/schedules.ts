import type { PauseReason } from './facts.js';
import { decodePause, encode } from './facts.js';
import { findRow, insertNew, Queries } from './queries.js';
import type { Database, ScheduleRow } from './schema.js';

export type Schedule = Omit<ScheduleRow, 'paused'> & { readonly paused: PauseReason | null };

/** A server's days and weeks turn in the zone of its schedule. */
export async function zoneOf(db: Database, guild_id: string): Promise<string> {
  return (await findRow(db, 'daily_schedules', { guild_id }))?.zone ?? 'UTC';
}

export class Schedules extends Queries {
  async find(guildId: string): Promise<Schedule | undefined> {
    const row = await this.access.read((db) => findRow(db, 'daily_schedules', { guild_id: guildId }));
    return row && { ...row, paused: row.paused === null ? null : decodePause(row.paused) };
  }

  zone(guildId: string): Promise<string> {
    return this.access.read((db) => zoneOf(db, guildId));
  }

  pause(guildId: string, reason: PauseReason): Promise<void> {
    return this.update(guildId, { paused: encode({ reason }) });
  }

  /** A change of schedule keeps the date last posted, so that no day is posted again. */
  async save(schedule: Omit<ScheduleRow, 'last_date'>, shortDays: readonly string[]): Promise<void> {
    await this.access.write(async (db) => {
      await db
        .insertInto('daily_schedules')
        .values({ ...schedule, last_date: '' })
        .onConflict((conflict) => conflict.column('guild_id').doUpdateSet(schedule))
        .execute();
      for (const date of shortDays) await insertNew(db, 'short_days', { scope: schedule.guild_id, date });
    });
  }

  async update(guildId: string, changes: Partial<ScheduleRow>): Promise<void> {
    await this.access.write((db) =>
      db.updateTable('daily_schedules').set(changes).where('guild_id', '=', guildId).execute(),
    );
  }

  /** Those of the servers that this application's bot is in, unless they are paused or a process is posting. */
  waiting(applicationId: string, now: number): Promise<ScheduleRow[]> {
    return this.access.read((db) =>
      db
        .selectFrom('daily_schedules')
        .selectAll()
        .where(
          'guild_id',
          'in',
          db.selectFrom('servers').select('guild_id').where('application_id', '=', applicationId),
        )
        .where('paused', 'is', null)
        .where('lease_until', '<=', now)
        .execute(),
    );
  }

  /** Takes the right to post a date's puzzle. Of several processes, one gets it. */
  async claim(guildId: string, date: string, now: number, until: number): Promise<ScheduleRow | undefined> {
    const [schedule] = await this.access.write((db) =>
      db
        .updateTable('daily_schedules')
        .set({ lease_until: until })
        .where('guild_id', '=', guildId)
        .where('paused', 'is', null)
        .where('last_date', '<', date)
        .where('lease_until', '<=', now)
        .returningAll()
        .execute(),
    );
    return schedule;
  }
}
