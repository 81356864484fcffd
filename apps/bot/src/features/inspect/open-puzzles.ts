// /solve and /check keep quiet about puzzles that are still being played.

import { setTimeout } from 'node:timers/promises';
import { DAILY_POINTS, openSecrets, secretOfPuzzle, secretOfQuestion } from '@magic-square/core/play';
import type { Message as Post } from 'discord.js';
import { WEEK_MS } from '../../clock.js';
import type { AnyContext } from '../../discord/context.js';
import { labelsWith } from '../../discord/parts.js';
import { isExpected } from '../../errors.js';
import { DIRECT } from '../../store/schema.js';
import { dailyBoard, practiceBoard } from '../board/ids.js';
import { todayFor } from '../daily/today.js';
import { dayBefore } from '../local-time.js';
import * as practice from '../practice/ids.js';
import * as quiz from '../quiz/settings.js';
import { answersFor } from '../settings/answers.js';
import type { Secrets } from './secrets.js';

/** Homework help must work while the database does not. */
const PATIENCE_MS = 1500;
/** Work that is later than this has been given up. */
const LATE_WORK_GUARDED_MS = 4 * WEEK_MS;
const NONE: Secrets = { daily: [], questions: [], homework: [] };

export function openPuzzles(context: AnyContext): Promise<Secrets> {
  const found = lookUp(context).catch((err) => {
    if (!isExpected(err)) context.log.error({ err }, 'Could not look up the open puzzles');
    return NONE;
  });
  return Promise.race([found, setTimeout(PATIENCE_MS, NONE, { ref: false })]);
}

async function lookUp(context: AnyContext): Promise<Secrets> {
  const { puzzles, rounds, sittings, classes } = context.store;
  const [today, { isTeacher }] = await Promise.all([todayFor(context), answersFor(context)]);
  const { scope, user_id } = today;
  const [daily, asked, homework, awaiting] = await Promise.all([
    // Whoever has solved only the easier puzzle may still gain points.
    puzzles.stillOpen(today, dayBefore(today.date), DAILY_POINTS.easier),
    scope === DIRECT ? [] : rounds.openQuestions(scope),
    sittings.unfinishedHomework(user_id, context.clock.now() - LATE_WORK_GUARDED_MS),
    isTeacher ? [] : classes.squaresAwaiting(user_id, scope, context.clock.now()),
  ]);
  return {
    daily: daily.map(secretOfPuzzle),
    questions: asked.map(secretOfQuestion),
    homework: [...homework.flatMap(openSecrets), ...awaiting.map(secretOfPuzzle)],
  };
}

const ANSWERING = [
  quiz.pickId,
  quiz.typeId,
  practice.pickId,
  practice.typeId,
  practice.skipId,
  dailyBoard.cell,
  practiceBoard.cell,
];

/** Whether a message is a question or a board that still has its buttons. */
export const isOpenQuestion = (post: Post) => labelsWith(post, ANSWERING).length > 0;
