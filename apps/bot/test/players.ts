// Playing from what the channel shows, with the independent oracle.

import { vi } from 'vitest';
import { forcedValues, rightAnswers } from '../../../packages/core/test/quiz-oracle.js';
import { runSql } from './databases.js';
import { labelsOf, spokenRows } from './world.js';

export const questionOf = (world, actor, round) =>
  world.seen(actor, new RegExp(`^\\*\\*Round ${round} of.*Closes`, 's'));
export const revealOf = (world, actor, round) =>
  world.seen(actor, new RegExp(`^\\*\\*Round ${round} of.*Answer:`, 's'));

export async function answerQuestion(world, actor, question, right = true) {
  const labels = labelsOf(question);
  const [answer] = rightAnswers(question.content, spokenRows(question), labels);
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

/** Moves the clock to a question's deadline, once the bot has begun to wait for it. */
export async function reachDeadline(world, question) {
  await gameReaches(world, "phase = 'open'");
  world.clock.time = 1000 * Number(/<t:(\d+)/.exec(question.content)[1]);
}

export async function closeRound(world, actor, question, round) {
  await reachDeadline(world, question);
  return revealOf(world, actor, round);
}

/** Lets the pause after a reveal pass, once the bot has begun it. */
export async function nextQuestion(world, actor, round) {
  await gameReaches(world, `round = ${round}`);
  world.clock.time += 5000;
  return questionOf(world, actor, round);
}

export function dailySolution(message) {
  const rows = spokenRows(message).map((row) => row.map(Number));
  const values = forcedValues(rows, Number(/the sum (-?\d+)/.exec(message.content)?.[1])).map(Math.round);
  return {
    whole: values.join(' '),
    missing: values.filter((_, cell) => Number.isNaN(rows.flat()[cell])).join(', '),
  };
}
