// Homework is previewed in private, posted, and then started by each pupil.

import { randomBytes } from 'node:crypto';
import { Mistake } from '@magic-square/core/errors';
import { DIFFICULTIES, refuseBeginnerWalk } from '@magic-square/core/play';
import { wordsFor } from '@magic-square/words/languages';
import { WEEK_MS } from '../../clock.js';
import type { CommandContext, ComponentContext } from '../../discord/context.js';
import { choiceField, flagField, textField, type Values, wholeField } from '../../discord/fields.js';
import type { Assignment } from '../../store/classes.js';
import { sharedLocale } from '../chosen.js';
import { isPicture, type Pasted, read, SOURCE_OPTIONS, type Source, sourceOf } from '../inspect/source.js';
import { puzzlesInPicture } from '../inspect/teachers-picture.js';
import { taughtServer, zoneField } from '../managing.js';
import { newSeed, openSitting, skillField } from '../practice/command.js';
import { serverOf } from '../servers.js';
import { answersFor } from '../settings/answers.js';
import { courseOf, postView } from './assignment-views.js';
import { parseDue } from './due.js';
import { previewView } from './preview.js';
import { enrol } from './roster.js';
import { MOST_QUESTIONS, vetting } from './vetting.js';

const LONGEST_TITLE = 60;

export const ASSIGN_OPTIONS = {
  skill: skillField,
  level: choiceField(DIFFICULTIES),
  questions: wholeField(1, MOST_QUESTIONS),
  due: textField(),
  zone: zoneField,
  title: textField(),
  same: flagField(),
  ...SOURCE_OPTIONS,
};

export async function assign(context: CommandContext, values: Values<typeof ASSIGN_OPTIONS>): Promise<void> {
  const { interaction, answer, store, work, clock, words } = context;
  const { skill, level, questions, due, same } = values;
  const guild_id = await taughtServer(context);
  const source = sourceOf(values);
  if (source ? skill || level || questions : !skill) throw new Mistake({ code: 'skill-or-squares' });
  if (skill && level) refuseBeginnerWalk(skill, level);
  const title = values.title?.replace(/[\p{Cc}\s]+/gu, ' ').trim() || null;
  if (title && [...title].length > LONGEST_TITLE)
    throw new Mistake({ code: 'homework-title-too-long', most: LONGEST_TITLE });

  const now = clock.now();
  const zone = values.zone ?? (await store.schedules.zone(guild_id));
  const { time, needsZone } =
    due === undefined ? { time: now + WEEK_MS, needsZone: false } : parseDue(due, now, zone);
  const vetted =
    source && (await work.calculate(interaction.user.id, vetting, await pastesIn(source, context)));
  const draft: Assignment = {
    id: randomBytes(8).toString('hex'),
    guild_id,
    title,
    skill: skill ?? 'fill-in',
    difficulty: level ?? 'easy',
    questions: vetted?.length ?? questions ?? 10,
    squares: vetted?.map(({ puzzle }) => puzzle),
    seed: same ? newSeed() : null,
    due_at: time,
    zone,
    set_at: now,
    status: 'draft',
  };
  await store.classes.assign(draft);
  const isZoneGuessed = needsZone && !values.zone && zone === 'UTC';
  await answer.send('private', previewView(draft, { vetted, isZoneGuessed, sampleSeed: newSeed() }, words));
}

/** Each square in a picture has its own words. */
async function pastesIn(source: Source, context: CommandContext): Promise<Pasted[]> {
  const picture = source.find(isPicture);
  if (!picture) return [await read(source, context)];
  const typed = source.filter((piece) => typeof piece === 'string');
  return (await puzzlesInPicture(context, picture, typed)).map((text) => [text]);
}

export async function taughtAssignment(context: ComponentContext, id: string): Promise<Assignment> {
  const assignment = await context.store.classes.find(await taughtServer(context), id);
  if (!assignment) throw new Mistake({ code: 'homework-gone' });
  return assignment;
}

export async function announce(context: ComponentContext, assignment: Assignment): Promise<void> {
  await context.answer.send('public', postView(assignment, wordsFor(await sharedLocale(context))));
}

export async function post(context: ComponentContext, id: string): Promise<void> {
  const { answer, store, clock } = context;
  answer.expect('public');
  const draft = await taughtAssignment(context, id);
  if (draft.status === 'draft' && draft.due_at <= clock.now()) throw new Mistake({ code: 'draft-overdue' });
  if (!(await store.classes.change({ id, status: 'draft' }, { status: null, set_at: clock.now() })))
    throw new Mistake({ code: 'already-posted' });
  try {
    await announce(context, draft);
  } catch (error) {
    await store.classes.change({ id, status: null }, { status: 'draft' });
    throw error;
  }
}

export async function start(context: ComponentContext, id: string): Promise<void> {
  context.answer.expect('private');
  const server = await serverOf(context);
  const assignment = server && (await context.store.classes.find(server, id));
  if (!assignment || assignment.status === 'draft') throw new Mistake({ code: 'no-homework' });
  if (assignment.status === 'closed') throw new Mistake({ code: 'homework-closed' });
  // A teacher who tries the homework does not become a pupil.
  if (!(await answersFor(context)).isTeacher) await enrol(context, server);
  await openSitting(context, courseOf(assignment), assignment);
}
