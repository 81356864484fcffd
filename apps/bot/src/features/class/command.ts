import { randomBytes } from 'node:crypto';
import { Mistake } from '@magic-square/core/errors';
import { DIFFICULTIES, LEVEL_OF } from '@magic-square/core/play';
import { wordsFor } from '@magic-square/words/languages';
import { WEEK_MS } from '../../clock.js';
import { command, commandGroup } from '../../discord/command.js';
import { type CommandContext, type ComponentContext, selectedValue } from '../../discord/context.js';
import type { Feature } from '../../discord/feature.js';
import { on } from '../../discord/feature.js';
import type { Values } from '../../discord/fields.js';
import { choiceField, required, textField, wholeField, withDefault } from '../../discord/fields.js';
import { button, lines, subtext, timestamp } from '../../discord/message.js';
import { sharedLocale } from '../chosen.js';
import { FOR_MANAGERS, taughtServer, zoneField } from '../managing.js';
import { openSitting, skillField } from '../practice/command.js';
import { serverOf } from '../servers.js';
import { parseDue } from './due.js';
import { reportId, startId } from './ids.js';
import { report } from './report.js';

const ASSIGN_OPTIONS = {
  skill: required(skillField),
  level: withDefault(choiceField(DIFFICULTIES), 'easy'),
  questions: withDefault(wholeField(1, 25), 10),
  due: textField(),
  zone: zoneField,
};

export const classroom: Feature = {
  command: commandGroup('class', (words) => words.bot.classroom.commands.description, [
    command({
      name: 'assign',
      about: (words) => words.bot.classroom.commands.assign,
      options: ASSIGN_OPTIONS,
      run: assign,
    }),
    command({
      name: 'report',
      about: (words) => words.bot.classroom.commands.report,
      options: {},
      run: (context) => report(context, 'private'),
    }),
  ]),
  placement: FOR_MANAGERS,
  components: [
    on(startId, start),
    on(reportId, (context) => report(context, 'in place', selectedValue(context))),
  ],
};

async function assign(
  context: CommandContext,
  { skill, level, questions, due, zone }: Values<typeof ASSIGN_OPTIONS>,
): Promise<void> {
  const { answer, store, clock, words } = context;
  const {
    heading,
    dueAt,
    start: startLabel,
    teachersSee,
  } = wordsFor(await sharedLocale(context)).bot.classroom;
  const guild_id = await taughtServer(context);
  answer.expect('public');
  const now = clock.now();
  const usedZone = zone ?? (await store.schedules.zone(guild_id));
  const { time, needsZone } =
    due === undefined ? { time: now + WEEK_MS, needsZone: false } : parseDue(due, now, usedZone);
  const assignment = {
    id: randomBytes(8).toString('hex'),
    guild_id,
    skill,
    difficulty: level,
    questions,
    due_at: time,
    set_at: now,
  };
  await store.classes.assign(assignment);
  try {
    await answer.send('public', {
      content: lines(
        heading(assignment),
        dueAt(timestamp(time, 'F'), timestamp(time, 'R')),
        subtext(teachersSee),
      ),
      rows: [[button(startLabel, startId.encode({ assignment: assignment.id }), { primary: true })]],
    });
  } catch (error) {
    await store.classes.withdraw(assignment.id);
    throw error;
  }
  if (needsZone && !zone && usedZone === 'UTC') await answer.tell(words.bot.classroom.readInUtc);
}

async function start(context: ComponentContext, { assignment: id }: { assignment: string }): Promise<void> {
  context.answer.expect('private');
  const server = await serverOf(context);
  const assignment = server && (await context.store.classes.find(server, id));
  if (!assignment) throw new Mistake({ code: 'no-homework' });
  const { skill, difficulty, questions } = assignment;
  await openSitting(context, { skill, homework: { level: LEVEL_OF[difficulty], questions } }, id);
}
