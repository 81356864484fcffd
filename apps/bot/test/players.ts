// Playing from what the channel shows, with the independent oracle.

import { vi } from 'vitest';
import { forcedValues, rightAnswers } from '../../../packages/core/test/quiz-oracle.js';
import { runSql } from './databases.js';
import { buttonsOf, spokenRows, textOf } from './world.js';

const questionOf = (world, actor, round) =>
  world.seen(actor, new RegExp(`^\\*\\*Round ${round} of.*Closes`, 's'));
export const revealOf = (world, actor, round) =>
  world.seen(actor, new RegExp(`^\\*\\*Round ${round} of.*Answer:`, 's'));

export async function answerQuestion(world, actor, question, right = true) {
  const labels = question.components.find(({ type }) => type === 1).components.map(({ label }) => label);
  const [answer] = rightAnswers(textOf(question), spokenRows(question), labels);
  if (labels.length > 1)
    return world.press(actor, question, right ? answer : labels.find((label) => label !== answer));
  return world.fill(actor, world.press(actor, question, 'Type'), {
    answer: right ? ` ${answer.replace('-', '−')}.0` : `${+answer + 1}`,
  });
}

const gameReaches = (world, state) =>
  vi.waitUntil(
    async () => (await runSql(world.databaseUrl, `select 1 from games where ${state}`)).length > 0,
    20_000,
  );

/** A step that fails before this is tried again only after its lease, and the test's clock stands still. */
export const roundOpens = (world) => gameReaches(world, "phase = 'open'");

/** Moves the clock to a question's deadline, once the bot has begun to wait for it. */
export async function reachDeadline(world, question) {
  await roundOpens(world);
  world.clock.time = 1000 * Number(/<t:(\d+)/.exec(question.content)[1]);
}

/** Resolves to the verdict, or to the reveal if nobody answered. */
export async function closeRound(world, actor, question, round) {
  await reachDeadline(world, question);
  const reveal = await revealOf(world, actor, round);
  if (reveal.content.includes('Nobody answered')) return reveal;
  return world.discord.until(() =>
    actor.messages
      .slice(actor.messages.indexOf(reveal))
      .find(({ content }) => content.startsWith(`**Answer to round ${round}:`)),
  );
}

/** Lets the pause after the last verdict of several players pass. */
export async function finalScoreboard(world, actor) {
  await gameReaches(world, "phase = 'finish'");
  world.clock.time += 5000;
  return world.seen(actor, /scoreboard/);
}

/** Lets the pause after a reveal pass, once the bot has begun it. */
export async function nextQuestion(world, actor, round) {
  await gameReaches(world, `round = ${round}`);
  world.clock.time += 5000;
  return questionOf(world, actor, round);
}

/** The square of a board or a walk as its alt text has it, with `?` for each blank. */
export const boardRows = (message) =>
  spokenRows(message).map((row) => row.map((cell) => (/\d/.test(cell) ? cell : '?')));

export function boardSolution(message) {
  const rows = boardRows(message).map((row) => row.map(Number));
  const values = forcedValues(rows, Number(/make \*\*(-?\d+)/.exec(textOf(message))?.[1])).map(Math.round);
  const blanks = [...values.entries()].filter(([cell]) => Number.isNaN(rows.flat()[cell]));
  return { blanks, whole: values.join(' '), missing: blanks.map(([, value]) => value).join(', ') };
}

/** Through the button that a board of the last release has for each blank. */
export function enterCell(world, actor, board, cell, number) {
  const { custom_id } = buttonsOf(board).find((each) => each.custom_id.includes(':cell:'));
  return world.fill(actor, actor.click(board, custom_id.replace(/\d+$/, cell)), { number: `${number}` });
}

export const enterAll = (world, actor, board, square) =>
  world.fill(actor, world.press(actor, board, 'Type all'), { square });

export async function solveBoard(world, actor, board) {
  return world.says(enterAll(world, actor, board, boardSolution(board).missing));
}
