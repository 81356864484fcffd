import type { QuizFact } from '@magic-square/core/play';
import { commonestSlips, isSameFact, tally, UNOPPOSED_ROUNDS_A_DAY } from '@magic-square/core/play';
import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import type { Button } from '../../discord/message.js';
import { button, lines, subtext, timestamp } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import type { Round } from '../../store/rounds.js';
import type { AnswerRow, GameRow } from '../../store/schema.js';
import { answerButtons, figureView, responseText, solutionOf } from '../figure-view.js';
import { type Names, nameIn, ranking } from '../ranking.js';
import { againId, pickId, tallyId, typeId } from './settings.js';

const MOST_ON_SCOREBOARD = 20;
/** A verdict has to fit a phone's screen. */
const MOST_IN_VERDICT = 3;
const MOST_BARS = 4;
const BAR_LENGTH = 8;

function headOf({ rounds, difficulty }: GameRow, { number, question }: Round, words: Words) {
  const title = words.modes[question.mode];
  return {
    caption: { title, detail: words.bot.quiz.caption(number) },
    heading: words.bot.quiz.heading(number, rounds, title, words.difficulties[difficulty]),
    prompt: say(words.questions, question.prompt),
  };
}

/** The count is a button, since those can change without the picture being sent again. */
export function questionRows(
  { game_id: game, number: round, question }: Round,
  answered: number,
  words: Words,
): Button[][] {
  const options = answerButtons(
    question,
    (option) => pickId.encode({ game, round, option }),
    typeId.encode({ game, round }),
    words,
  );
  return answered > 0
    ? [options, [button(words.bot.quiz.answered(answered), tallyId.encode({}), { disabled: true })]]
    : [options];
}

/** The deadline is asked for last, when the picture is ready. */
export function questionView(game: GameRow, round: Round, deadline: () => number, words: Words): View {
  const { caption, heading, prompt } = headOf(game, round, words);
  const notice = round.number === 1 && game.guild_id !== null && subtext(words.bot.practice.teachersSee);
  return figureView(words.bot.files.question, round.question.figure, caption, words, (block) => ({
    content: lines(
      heading,
      notice,
      prompt,
      block,
      subtext(words.bot.quiz.closes(timestamp(deadline(), 'R'))),
    ),
    rows: questionRows(round, 0, words),
  }));
}

/** What the question turns into. `answers` are those of its round. */
export function revealView(game: GameRow, round: Round, answers: readonly AnswerRow[], words: Words): View {
  const { caption, heading, prompt } = headOf(game, round, words);
  return figureView(words.bot.files.answer, round.question.reveal, caption, words, (block) => ({
    content: lines(
      heading,
      prompt,
      ...(answers.length > 1 ? spreadOf(round, answers, words) : []),
      ...solutionOf(round.question, words),
      block,
      answers.length === 0 && words.bot.quiz.nobodyAnswered,
    ),
  }));
}

/** How a round went. `answers` are those of the whole game. */
export function verdictView(
  game: GameRow,
  { number, question }: Round,
  answers: readonly AnswerRow[],
  names: Names,
  words: Words,
): View {
  const { answerTo, standings, uncounted } = words.bot.quiz;
  const latest = answers.filter(({ round }) => round === number);
  const totals = totalsOf(answers).map(({ userId, points }) => ({ userId, points }));
  const isRace = game.round < game.rounds && totals.length > 1;
  const isUncounted = !game.solo && game.guild_id !== null && latest[0]?.standing === 'practice';
  return {
    content: lines(
      answerTo(number, say(words.questions, question.answer)),
      whoWasRight(game, latest, names, words),
      slipIn(latest, words),
      isRace && lines(standings, ...ranking(totals.slice(0, MOST_IN_VERDICT), names, words)),
      isUncounted && subtext(uncounted(UNOPPOSED_ROUNDS_A_DAY)),
    ),
  };
}

/** A bar for each option, or for the commonest numbers that were typed. */
function spreadOf({ question }: Round, answers: readonly AnswerRow[], words: Words): string[] {
  const counts = tally(answers.flatMap(({ response }) => response ?? []));
  const typed = counts.slice(0, MOST_BARS).map(({ item }): QuizFact => JSON.parse(item));
  return (question.options.length > 0 ? question.options : typed).map((fact) => {
    const count = counts.find(({ item }) => item === JSON.stringify(fact))?.count ?? 0;
    const bar = '█'.repeat(Math.ceil((BAR_LENGTH * count) / answers.length)).padEnd(BAR_LENGTH, '░');
    const mark = isSameFact(fact, question.answer) ? ' ✅' : '';
    return `${words.bot.quiz.chosenBy(`\`${bar}\``, responseText(fact, words), count)}${mark}`;
  });
}

function whoWasRight({ solo }: GameRow, answers: readonly AnswerRow[], names: Names, words: Words): string {
  const { quiz } = words.bot;
  const right = answers.filter(({ correct }) => correct);
  if (right.length === 0) return `❌ ${solo ? quiz.notRight : quiz.nobodyRight}`;
  const named = right
    .slice(0, MOST_IN_VERDICT)
    .map(({ user_id, points }) => `${nameIn(names, user_id, words)} +${points}`);
  return `✅ ${quiz.whoWasRight(named, right.length, answers.length)}`;
}

function slipIn(answers: readonly AnswerRow[], words: Words): string | undefined {
  const [commonest] = commonestSlips(answers);
  const slip = commonest && words.slips[commonest.item];
  return slip && (answers.length > 1 ? words.bot.quiz.commonestSlip(slip) : slip.tip);
}

/** The best first. */
function totalsOf(answers: readonly AnswerRow[]) {
  const totals = new Map<string, { points: number; right: number }>();
  for (const { user_id, points, correct } of answers) {
    const before = totals.get(user_id) ?? { points: 0, right: 0 };
    totals.set(user_id, { points: before.points + points, right: before.right + correct });
  }
  return Array.from(totals, ([userId, total]) => ({ userId, ...total })).sort((a, b) => b.points - a.points);
}

export function scoreboardView(
  game: GameRow,
  answers: readonly AnswerRow[],
  names: Names,
  words: Words,
): View {
  const { endings, nobodyScored, playAgain } = words.bot.quiz;
  const ending = game.stopped ? 'stopped' : game.round < game.rounds ? 'abandoned' : 'finished';
  const again = againId.encode({ ...game, solo: game.solo === 1, method: game.method ?? undefined });
  return {
    content: lines(
      endings[ending],
      ...(answers.length > 0
        ? ranking(totalsOf(answers).slice(0, MOST_ON_SCOREBOARD), names, words)
        : [nobodyScored]),
    ),
    rows: [[button(playAgain, again, { primary: true })]],
  };
}
