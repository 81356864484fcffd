import type { MethodId } from '@magic-square/core/construct';
import type {
  Difficulty,
  Level,
  QuizMode,
  Rating,
  RoundStanding,
  Skill,
  Slip,
  Tier,
} from '@magic-square/core/play';
import type { Locale } from '@magic-square/words';
import type { Kysely } from 'kysely';

// Times are milliseconds since 1970, dates are YYYY-MM-DD, and flags are 0 or 1: the same on both databases.
export type Flag = 0 | 1;

export const flag = (value: boolean): Flag => (value ? 1 : 0);

/** A running game. The row is deleted when the game ends. */
export interface GameRow {
  id: string;
  /** `channel:ID` or `solo:USER`. It is unique, which allows one game in each. */
  slot: string;
  /** Whose tokens it holds. A game from before this was stored may be run by any. */
  application_id: string | null;
  guild_id: string | null;
  channel_id: string;
  starter_id: string | null;
  solo: Flag;
  mode: QuizMode | 'mixed';
  method: MethodId | null;
  difficulty: Difficulty;
  rounds: number;
  seconds: number;
  seed: number;
  round: number;
  /** What is to be done next. An `open` round waits for its deadline, and the others for `due_at`. */
  phase: 'ask' | 'open' | 'reveal' | 'finish';
  due_at: number;
  /** Until then, one process is working on the game. */
  lease_until: number;
  stopped: Flag;
  /** Whether the bot may post in the channel. If not, it posts with the latest interaction's `token`. */
  can_post: Flag;
  token: string;
  file_limit: number;
  /** Null in a game of the first release, which is in English. */
  locale: Locale | null;
}

export interface RoundRow {
  game_id: string;
  number: number;
  /** A `RoundQuestion`, as `facts.ts` stores it. */
  question: string;
  deadline: number;
  /** When its message is next to show how many have answered. */
  tally_at: number | null;
  closed: Flag;
  message_id: string | null;
  /** The interaction token that posted the message, unless the bot posted it in the channel. */
  token: string | null;
}

export interface AnswerRow {
  /** Or a sitting's `course_id`. */
  game_id: string;
  round: number;
  user_id: string;
  guild_id: string | null;
  mode: Skill;
  correct: Flag;
  points: number;
  answered_at: number;
  /** `pending` until the round closes, so that no statistic gives an answer away. */
  standing: 'pending' | RoundStanding;
  /** These four are null in the answers of the first release. */
  level: Level | null;
  /** A `QuizFact` as JSON. */
  response: string | null;
  slip: Slip | null;
  spent_ms: number | null;
  /** An `Asked` as JSON. Null before migration 011. */
  asked: string | null;
}

/** The scope of everyone who plays outside a server. */
export const DIRECT = 'direct';

interface DailyPuzzleRow {
  /** A server's id, or `DIRECT`. */
  scope: string;
  date: string;
  /** A `DailyPuzzle`, as `facts.ts` stores it. */
  puzzle: string;
  easier: string | null;
}

export interface DailyAttemptRow {
  scope: string;
  date: string;
  user_id: string;
  /** `DailyBoards`, as `facts.ts` stores them. Without them, the counts are all that is known. */
  boards: string | null;
  hints: number;
  misses: number;
  points: number;
  /** When the first of its two puzzles was. */
  solved_at: number | null;
  shared_points: number | null;
  /** Which of the two puzzles was shown last. */
  tier: Tier | null;
}

export interface AssignmentRow {
  id: string;
  guild_id: string;
  skill: Skill | 'mixed';
  difficulty: Difficulty;
  questions: number;
  due_at: number;
  set_at: number;
  title: string | null;
  /** The time zone that it was set in. Null in homework from before migration 011. */
  zone: string | null;
  /** Gives every pupil the same questions. */
  seed: number | null;
  /** The teacher's own `BoardPuzzle`s, as `facts.ts` stores them. */
  squares: string | null;
  /** Null while pupils can work on it. A draft has only been previewed. */
  status: 'draft' | 'closed' | null;
}

/** Each place has its own practice, so that no answer holds work from elsewhere. Any other course is an assignment. */
export const practiceIn = (guildId: string | null) => `practice-${guildId ?? DIRECT}`;

export interface SittingRow {
  course_id: string;
  user_id: string;
  guild_id: string | null;
  /** A `Sitting`, as `facts.ts` stores it. */
  state: string;
  finished_at: number | null;
}

export interface ScheduleRow {
  guild_id: string;
  channel_id: string;
  /** Minutes after local midnight. */
  minute: number;
  zone: string;
  /** Only later local dates are posted. */
  starts_after: string;
  /** The latest local date that was posted or given up on. Empty before the first. */
  last_date: string;
  lease_until: number;
  failures: number;
  /** Why posting has stopped, if it has: a `PauseReason`, as `facts.ts` stores it. */
  paused: string | null;
  /** For a server that has chosen no language. */
  locale: Locale | null;
}

export const ANSWER_POLICIES = ['full', 'spoiler', 'hints'] as const;
export type AnswerPolicy = (typeof ANSWER_POLICIES)[number];

/** Null stands for a setting's default. */
export interface SettingsRow {
  guild_id: string;
  answers: AnswerPolicy | null;
  teachers_role: string | null;
  locale: Locale | null;
}

/** A player's ranked points in a server, kept up to date so that a leaderboard adds nothing up. */
interface ScoreRow {
  guild_id: string;
  /** When its week began, or 0 for all time. */
  period: number;
  user_id: string;
  points: number;
}

export interface Tables {
  /** The servers that each application's bot is in, to notice a removal that happened while it was offline. */
  servers: { guild_id: string; application_id: string };
  /** When a bot was last removed from a server. */
  departures: { guild_id: string; left_at: number };
  settings: SettingsRow;
  scores: ScoreRow;
  /** What each player was called in a server, or in `DIRECT`, when they last played there. */
  names: { scope: string; user_id: string; name: string };
  /** Squares that pupils brought and are working on. */
  own_boards: { user_id: string; id: string; guild_id: string | null; state: string; touched_at: number };
  games: GameRow;
  rounds: RoundRow;
  answers: AnswerRow;
  daily_puzzles: DailyPuzzleRow;
  daily_attempts: DailyAttemptRow;
  daily_schedules: ScheduleRow;
  /** Days that a change of zone cut short or skipped. They break no streak. */
  short_days: { scope: string; date: string };
  ratings: Rating & { user_id: string };
  assignments: AssignmentRow;
  /** Each server's class: whoever has joined it or begun homework there, and has not been removed. */
  rosters: { guild_id: string; user_id: string };
  sittings: SittingRow;
}

export type Database = Kysely<Tables>;

export type RunQuery = <T>(query: (db: Database) => Promise<T>) => Promise<T>;

/** Runs queries once the database is ready. A query may be tried again, so it must do nothing else. */
export interface Access {
  readonly read: RunQuery;
  /** In a transaction, which has been committed when this resolves. */
  readonly write: RunQuery;
  /** Resolves once the rows deleted so far are gone from the file too. */
  scrub(): Promise<void>;
}
