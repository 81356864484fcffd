import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import { FatalError } from '../errors.js';

// Kysely runs SQLite migrations outside a transaction, so each statement must be safe to run again.
const FIRST_SCHEMA = [
  `create table if not exists servers (
    guild_id text not null, application_id text not null,
    primary key (guild_id, application_id))`,
  `create table if not exists games (
    id text primary key, slot text not null unique, guild_id text, channel_id text not null, starter_id text,
    solo integer not null, mode text not null, difficulty text not null, rounds integer not null,
    seconds integer not null, seed bigint not null, round integer not null, phase text not null,
    due_at bigint not null, lease_until bigint not null, stopped integer not null, can_post integer not null,
    token text not null, file_limit bigint not null)`,
  `create table if not exists rounds (
    game_id text not null references games (id) on delete cascade, number integer not null,
    question text not null, deadline bigint not null, closed integer not null, message_id text, token text,
    primary key (game_id, number))`,
  `create table if not exists answers (
    game_id text not null, round integer not null, user_id text not null, guild_id text, mode text not null,
    correct integer not null, points integer not null, answered_at bigint not null, standing text not null,
    primary key (game_id, round, user_id))`,
  'create index if not exists answers_by_user on answers (user_id, answered_at)',
  'create index if not exists answers_by_server on answers (guild_id, answered_at)',
  `create table if not exists daily_puzzles (
    scope text not null, date text not null, puzzle text not null,
    primary key (scope, date))`,
  `create table if not exists daily_attempts (
    scope text not null, date text not null, user_id text not null, hints integer not null,
    misses integer not null, points integer not null, solved_at bigint,
    primary key (scope, date, user_id))`,
  'create index if not exists daily_attempts_by_user on daily_attempts (user_id)',
  `create table if not exists daily_schedules (
    guild_id text primary key, channel_id text not null, minute integer not null, zone text not null,
    starts_after text not null, last_date text not null, lease_until bigint not null,
    failures integer not null, paused text)`,
];

const RUNNING_TOTALS = [
  `create table if not exists scores (
    guild_id text not null, period bigint not null, user_id text not null, points integer not null,
    primary key (guild_id, period, user_id))`,
  'create index if not exists scores_by_points on scores (guild_id, period, points desc, user_id)',
  'create index if not exists scores_by_user on scores (user_id)',
  'delete from scores',
  `insert into scores (guild_id, period, user_id, points)
    select guild_id, week, user_id, sum(points) from (
      select guild_id, user_id, points, answered_at - (answered_at + 259200000) % 604800000 as week
        from answers where guild_id is not null and standing in ('contested', 'unopposed') and points > 0
      union all
      select scope, user_id, points, solved_at - (solved_at + 259200000) % 604800000
        from daily_attempts where scope != 'direct' and solved_at is not null and points > 0
    ) as earned group by guild_id, week, user_id`,
  `insert into scores (guild_id, period, user_id, points)
    select guild_id, 0, user_id, sum(points) from scores group by guild_id, user_id`,
];

const TAPPING_AND_CLASSES = [
  'create table if not exists short_days (scope text not null, date text not null, primary key (scope, date))',
  `create table if not exists ratings (
    user_id text not null, skill text not null, rating double precision not null, answers integer not null,
    primary key (user_id, skill))`,
  `create table if not exists assignments (
    id text primary key, guild_id text not null, skill text not null, difficulty text not null,
    questions integer not null, due_at bigint not null, set_at bigint not null)`,
  'create index if not exists assignments_by_server on assignments (guild_id, set_at)',
  `create table if not exists sittings (
    course_id text not null, user_id text not null, guild_id text, state text not null, finished_at bigint,
    primary key (course_id, user_id))`,
  'create index if not exists sittings_by_user on sittings (user_id)',
  'create index if not exists sittings_by_server on sittings (guild_id)',
];

const NAMES = [
  `create table if not exists names (
    scope text not null, user_id text not null, name text not null,
    primary key (scope, user_id))`,
  'create index if not exists names_by_user on names (user_id)',
];

const OWN_BOARDS = [
  `create table if not exists own_boards (
    user_id text not null, id text not null, guild_id text, state text not null, touched_at bigint not null,
    primary key (user_id, id))`,
  'create index if not exists own_boards_by_server on own_boards (guild_id)',
  'create index if not exists own_boards_by_age on own_boards (touched_at)',
];

const ROSTERS = [
  'create table if not exists rosters (guild_id text not null, user_id text not null, primary key (guild_id, user_id))',
  'create index if not exists rosters_by_user on rosters (user_id)',
  `insert into rosters (guild_id, user_id)
    select distinct assignments.guild_id, user_id from sittings, assignments where course_id = assignments.id
    on conflict do nothing`,
];

/** The statements, and then each table's new columns, which are null in its old rows. */
const running = (
  statements: readonly string[],
  columns: Record<string, readonly string[]> = {},
): Migration & { readonly statements: readonly string[] } => ({
  statements,
  async up(db) {
    for (const statement of statements) await sql.raw(statement).execute(db);
    for (const [table, added] of Object.entries(columns)) {
      const present = (await db.introspection.getTables()).find(({ name }) => name === table)?.columns ?? [];
      for (const column of added.filter((each) => !present.some(({ name }) => each.startsWith(`${name} `))))
        await sql.raw(`alter table ${table} add column ${column}`).execute(db);
    }
  },
});

/** A released migration never changes. A new one gets the next number. */
const MIGRATIONS = {
  '001-games-and-daily-puzzles': running(FIRST_SCHEMA),
  // No table changes. It makes a release that expects English in `facts.ts`'s rows refuse the database.
  '002-facts-in-place-of-sentences': running([]),
  '003-running-totals': running(RUNNING_TOTALS),
  '004-departures': running([
    'create table if not exists departures (guild_id text primary key, left_at bigint not null)',
  ]),
  '005-games-of-an-application': running([], { games: ['application_id text'] }),
  '006-boards-practice-and-classes': running(TAPPING_AND_CLASSES, {
    answers: ['level integer', 'response text', 'slip text', 'spent_ms integer'],
    games: ['method text'],
    rounds: ['tally_at bigint'],
    daily_puzzles: ['easier text'],
    daily_attempts: ['boards text', 'shared_points integer'],
  }),
  '007-languages': running([], { games: ['locale text'], daily_schedules: ['locale text'] }),
  '008-names-and-the-open-puzzle': running(NAMES, { daily_attempts: ['tier text'] }),
  '009-server-settings': running([
    'create table if not exists settings (guild_id text primary key, answers text, teachers_role text, locale text)',
  ]),
  '010-own-boards': running(OWN_BOARDS),
  '011-rosters-and-teachers-squares': running(ROSTERS, {
    assignments: ['title text', 'zone text', 'seed bigint', 'squares text', 'status text'],
    answers: ['asked text'],
  }),
};

export const TABLES = Object.values(MIGRATIONS)
  .flatMap(({ statements }) => statements)
  .flatMap((statement) => /^create table if not exists (\w+)/.exec(statement)?.[1] ?? []);

/** Refuses a database from a newer release. It only reads, so that such a one stays exactly as it was. */
export async function pendingMigrations<T>(db: Kysely<T>): Promise<string[]> {
  const applied = await sql<{ name: string }>`select name from kysely_migration`
    .execute(db)
    .catch((error) => {
      if (error.code === UNDEFINED_TABLE || /no such table/.test(error.message)) return { rows: [] };
      throw error;
    });
  const unknown = applied.rows.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) {
    throw new FatalError(
      `The database is from a newer release (migration ${unknown.name}), and was left untouched. Upgrade the bot, or restore a backup.`,
    );
  }
  return Object.keys(MIGRATIONS).filter((wanted) => !applied.rows.some(({ name }) => name === wanted));
}

const UNDEFINED_TABLE = '42P01';

/** On PostgreSQL, Kysely holds a lock meanwhile, so processes that start together take turns. */
export async function migrate<T>(db: Kysely<T>): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
  }).migrateToLatest();
  if (error) throw error;
}
