import { command, commandGroup } from '../../discord/command.js';
import { selectedValue } from '../../discord/context.js';
import { keepingDraft } from '../../discord/draft.js';
import { type Feature, on } from '../../discord/feature.js';
import { FOR_MANAGERS } from '../managing.js';
import { amendingComponents } from './amending.js';
import { ASSIGN_OPTIONS, assign, post, start } from './assign.js';
import { postId, reportId, startId } from './ids.js';
import { report } from './report.js';
import { rosterComponents, showRoster } from './roster.js';

export const classroom: Feature = {
  command: commandGroup('class', (words) => words.bot.classroom.commands.description, [
    command({
      name: 'assign',
      about: (words) => words.bot.classroom.commands.assign,
      options: ASSIGN_OPTIONS,
      run: (context, values) =>
        keepingDraft(context, values.square, undefined, () => assign(context, values)),
    }),
    command({
      name: 'report',
      about: (words) => words.bot.classroom.commands.report,
      options: {},
      run: (context) => report(context, 'private'),
    }),
    command({
      name: 'roster',
      about: (words) => words.bot.classroom.commands.roster,
      options: {},
      run: (context) => showRoster(context, 'private'),
    }),
  ]),
  placement: FOR_MANAGERS,
  components: [
    on(postId, (context, { assignment }) => post(context, assignment)),
    on(startId, (context, { assignment }) => start(context, assignment)),
    on(reportId, (context) => report(context, 'in place', selectedValue(context))),
    ...amendingComponents,
    ...rosterComponents,
  ],
};
