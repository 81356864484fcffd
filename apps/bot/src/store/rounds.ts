import type { RoundQuestion, RoundStanding, Turnout } from '@magic-square/core/play';
import { sql } from 'kysely';
import { DAY_MS } from '../clock.js';
import { decodeQuestion, encode } from './facts.js';
import { moveOn } from './games.js';
import { findRow, insertNew, Queries } from './queries.js';
import type { AnswerRow, Database, GameRow, RoundRow } from './schema.js';
import { credit, type PlayerPoints } from './scores.js';

export interface Round extends Omit<RoundRow, 'question'> {
  readonly question: RoundQuestion;
}

/** Where a round's message is. */
export type Posted = Pick<RoundRow, 'message_id' | 'token'>;

/** However many answer meanwhile, a round's message is edited once in this time. */
const TALLY_EVERY_MS = 3000;

const decoded = (row: RoundRow): Round => ({ ...row, question: decodeQuestion(row.question) });

export class Rounds extends Queries {
  /** Stores the game's current round. If an earlier try stored it, that one stands and only its time restarts. */
  async open(
    { id, round }: GameRow,
    question: RoundQuestion,
    deadline: number,
    posted?: Posted,
  ): Promise<Round> {
    const row = await this.access.write((db) =>
      db
        .insertInto('rounds')
        .values({
          game_id: id,
          number: round,
          question: encode(question),
          deadline,
          closed: 0,
          ...posted,
        })
        .onConflict((conflict) => conflict.columns(['game_id', 'number']).doUpdateSet({ deadline }))
        .returningAll()
        .executeTakeFirstOrThrow(),
    );
    return decoded(row);
  }

  /** Notes where the question is, and lets go of the game until its deadline. */
  async markAsked(game: GameRow, { message_id, token }: Posted, deadline: number): Promise<void> {
    await this.access.write(async (db) => {
      if (!(await moveOn(db, game, { phase: 'open' }))) return;
      const round = roundOf(db, game.id, game.round);
      await round.set({ message_id, token }).execute();
      // A solo player's answer has ended the round already.
      const answers = db
        .selectFrom('answers')
        .select('round')
        .where((eb) => eb.and({ game_id: game.id, round: game.round }));
      await round
        .set({ deadline })
        .where((eb) => (game.solo ? eb.not(eb.exists(answers)) : eb.lit(true)))
        .execute();
    });
  }

  async find(game_id: string, number: number): Promise<Round | undefined> {
    const row = await this.access.read((db) => findRow(db, 'rounds', { game_id, number }));
    return row && decoded(row);
  }

  /**
   * Commits an answer, unless it is late or a repeat. Writing to the round's row first orders this against `stop`,
   * so an answer is either counted or refused. The primary key lets it score once.
   */
  recordAnswer(game: GameRow, answer: Omit<AnswerRow, 'standing'>): Promise<boolean> {
    const { game_id, round, answered_at } = answer;
    return this.access.write(async (db) => {
      const open = await roundOf(db, game_id, round)
        .set(
          game.solo
            ? { deadline: answered_at }
            : { tally_at: sql`coalesce(tally_at, ${answered_at + TALLY_EVERY_MS})` },
        )
        .where('closed', '=', 0)
        .$if(game.phase !== 'ask', (query) => query.where('deadline', '>=', answered_at))
        .returning('number')
        .execute();
      return open.length > 0 && insertNew(db, 'answers', { ...answer, standing: 'pending' });
    });
  }

  /** How many have answered. The next answer asks for another count. */
  tally({ id, round }: GameRow): Promise<number> {
    return this.access.write(async (db) => {
      await roundOf(db, id, round).set({ tally_at: null }).execute();
      const { count } = await db
        .selectFrom('answers')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .where((eb) => eb.and({ game_id: id, round }))
        .executeTakeFirstOrThrow();
      return count;
    });
  }

  /** The questions that are open in a server. */
  async openQuestions(guildId: string): Promise<RoundQuestion[]> {
    const rows = await this.access.read((db) =>
      db
        .selectFrom('rounds')
        .innerJoin('games', 'games.id', 'game_id')
        .select('question')
        .where('guild_id', '=', guildId)
        .where('closed', '=', 0)
        .execute(),
    );
    return rows.map(({ question }) => decodeQuestion(question));
  }

  async hasAnswered(game_id: string, round: number, user_id: string): Promise<boolean> {
    return Boolean(await this.access.read((db) => findRow(db, 'answers', { game_id, round, user_id })));
  }

  /** Takes no more answers, and says who gave one. */
  stop(game: GameRow, now: number): Promise<Turnout> {
    return this.access.write(async (db) => {
      await roundOf(db, game.id, game.round).set({ closed: 1 }).execute();
      const players = await playersIn(db, game);
      return { players: players.length, unopposedToday: await unopposedToday(db, players, now) };
    });
  }

  /**
   * Gives a stopped round's answers their standing, credits them and moves on to the reveal, all at once. False, with
   * nothing done, if another game has changed the turnout that the standing was decided on.
   */
  close(game: GameRow, turnout: Turnout, standing: RoundStanding, now: number): Promise<boolean> {
    return this.access.write(async (db) => {
      const players = await playersIn(db, game);
      if ((await unopposedToday(db, players, now)) !== turnout.unopposedToday) return false;
      if (!(await moveOn(db, game, { phase: 'reveal', due_at: now }))) return true;
      await db
        .updateTable('answers')
        .set({ standing })
        .where((eb) => eb.and(pendingIn(game)))
        .execute();
      if (game.guild_id && standing !== 'practice') await credit(db, game.guild_id, players);
      return true;
    });
  }

  /** Every answer of a game so far, the earliest first. */
  answers(gameId: string): Promise<AnswerRow[]> {
    return this.access.read((db) =>
      db.selectFrom('answers').selectAll().where('game_id', '=', gameId).orderBy('answered_at').execute(),
    );
  }
}

function roundOf(db: Database, game_id: string, number: number) {
  return db.updateTable('rounds').where((eb) => eb.and({ game_id, number }));
}

const pendingIn = ({ id, round }: GameRow) => ({ game_id: id, round, standing: 'pending' }) as const;

const playersIn = (db: Database, game: GameRow) =>
  db
    .selectFrom('answers')
    .select(['user_id as userId', 'points', 'answered_at as at'])
    .where((eb) => eb.and(pendingIn(game)))
    .execute();

async function unopposedToday(db: Database, players: readonly PlayerPoints[], now: number): Promise<number> {
  const [player, opponent] = players;
  if (!player || opponent) return 0;
  const user_id = player.userId;
  // Writing to the player's first answer makes their rounds that end together count one after another.
  await sql`update answers set points = points where user_id = ${user_id} and (game_id, round) in (
    select game_id, round from answers where user_id = ${user_id} order by answered_at, game_id, round limit 1)`.execute(
    db,
  );
  const rounds = await db
    .selectFrom('answers')
    .select('round')
    .where((eb) => eb.and({ user_id, standing: 'unopposed', correct: 1 }))
    .where('answered_at', '>', now - DAY_MS)
    .execute();
  return rounds.length;
}
