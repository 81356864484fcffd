// From its report, a teacher extends homework, closes it, or withdraws it.

import { Mistake } from '@magic-square/core/errors';
import { type ComponentContext, typedText } from '../../discord/context.js';
import { on } from '../../discord/feature.js';
import { button, lines, modal } from '../../discord/message.js';
import { taughtServer } from '../managing.js';
import { announce, taughtAssignment } from './assign.js';
import { headOf, listed } from './assignment-views.js';
import { parseDue } from './due.js';
import { closeId, extendedId, extendId, withdrawId, withdrawnId } from './ids.js';
import { report } from './report.js';

/** It opens closed homework again. The first post cannot be edited, so the class gets a new one. */
async function extend(context: ComponentContext, id: string): Promise<void> {
  const { answer, store, clock } = context;
  answer.expect('in place');
  const assignment = await taughtAssignment(context, id);
  const zone = assignment.zone ?? (await store.schedules.zone(assignment.guild_id));
  const changes = { due_at: parseDue(typedText(context, 'due'), clock.now(), zone).time, status: null };
  if (changes.due_at <= assignment.due_at && assignment.status !== 'closed')
    throw new Mistake({ code: 'not-later' });
  const isExtended = await store.classes.change(assignment, changes);
  await report(context, 'in place', id);
  if (isExtended) await announce(context, { ...assignment, ...changes });
}

export const amendingComponents = [
  on(extendId, async (context, state) => {
    await taughtServer(context);
    const { title, label, example } = context.words.bot.classroom.extendForm;
    await context.answer.showModal(
      modal(title, extendedId.encode(state), [{ id: 'due', label, placeholder: example }]),
    );
  }),
  on(extendedId, (context, { assignment }) => extend(context, assignment)),
  on(closeId, async (context, { assignment: id }) => {
    await context.store.classes.change(await taughtAssignment(context, id), { status: 'closed' });
    await report(context, 'in place', id);
  }),
  on(withdrawId, async (context, state) => {
    const { answer, words } = context;
    answer.expect('private');
    const { question, confirm } = words.bot.classroom.withdrawing;
    const assignment = await taughtAssignment(context, state.assignment);
    await answer.send('private', {
      content: lines(headOf(listed(assignment), words), question),
      rows: [[button(confirm, withdrawnId.encode(state))]],
    });
  }),
  on(withdrawnId, async (context, { assignment: id }) => {
    await taughtAssignment(context, id);
    await context.store.classes.withdraw(id);
    await context.answer.send('in place', { content: context.words.bot.classroom.withdrawing.done });
  }),
];
