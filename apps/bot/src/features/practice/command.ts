import { randomInt } from 'node:crypto';
import { Mistake } from '@magic-square/core/errors';
import type { Course, Sitting, SittingMove } from '@magic-square/core/play';
import { afterSittingMove, opened, SKILLS } from '@magic-square/core/play';
import { command } from '../../discord/command.js';
import type { AnyContext, ComponentContext } from '../../discord/context.js';
import { typedText } from '../../discord/context.js';
import type { Feature } from '../../discord/feature.js';
import { on } from '../../discord/feature.js';
import { choiceField, withDefault } from '../../discord/fields.js';
import { modal } from '../../discord/message.js';
import { practiceIn } from '../../store/schema.js';
import { type BoardKeeper, boardComponents } from '../board/controls.js';
import { hinting } from '../board/hinting.js';
import type { BoardKey } from '../board/ids.js';
import { practiceBoard } from '../board/ids.js';
import { serverOf } from '../servers.js';
import { answersFor, getsOnlyHints } from '../settings/answers.js';
import {
  backId,
  chooseId,
  courseIdOf,
  keyOf,
  nextId,
  pickId,
  skipId,
  tapId,
  typedId,
  typeId,
} from './ids.js';
import { sittingView } from './views.js';

export const skillField = choiceField(['mixed', ...SKILLS]);

const boards: BoardKeeper = {
  ids: practiceBoard,
  async find(context, key) {
    const { state } = await context.store.sittings.load(rowOf(context, key));
    const { number, exercise } = namedBy(key, state.sitting);
    return number === key.number && exercise?.kind === 'board' && !exercise.verdict ? exercise : undefined;
  },
  takesFractions: async (context, key) => (await boards.find(context, key))?.puzzle.conditions !== undefined,
  play: (context, key, move) => act(context, key, { type: 'board', move }),
};

export const practice: Feature = {
  command: command({
    name: 'practice',
    about: (words) => words.bot.practice.command,
    options: { skill: withDefault(skillField, 'mixed') },
    run: (context, course) => openSitting(context, course),
  }),

  components: [
    ...boardComponents(boards),
    on(pickId, (context, { option, ...key }) => act(context, key, { type: 'answer', given: { option } })),
    on(typeId, ({ answer, words }, key) => {
      const label = words.bot.quiz.form.answer;
      return answer.showModal(modal(label, typedId.encode(key), [{ id: 'answer', label }]));
    }),
    on(typedId, (context, key) =>
      act(context, key, { type: 'answer', given: { typed: typedText(context, 'answer') } }),
    ),
    on(chooseId, (context, { choice, ...key }) => act(context, key, { type: 'choose', choice })),
    on(tapId, (context, { value, cell, ...key }) => act(context, key, { type: 'tap', value, cell })),
    on(skipId, (context, key) => act(context, key, { type: 'skip' })),
    on(backId, (context, key) => act(context, key, { type: 'back' })),
    on(nextId, (context, key) => act(context, key, { type: 'next' })),
  ],
};

export const newSeed = () => randomInt(2 ** 39);

/** Starts practice or an assignment, or takes it up again. */
export async function openSitting(
  context: AnyContext,
  course: Course,
  assignment?: { readonly id: string; readonly seed: number | null },
): Promise<void> {
  const { interaction, answer, store, clock, words } = context;
  answer.expect('private');
  const guildId = await serverOf(context);
  const courseId = assignment?.id ?? practiceIn(guildId);
  const key = { course_id: courseId, user_id: interaction.user.id };
  const { sitting } = await store.states.change(store.sittings, key, ({ sitting: earlier, ratings }) => ({
    sitting: opened(course, earlier, ratings, assignment?.seed ?? newSeed(), clock.now()),
    guildId,
  }));
  await answer.send(
    'private',
    sittingView(courseId, sitting, words, {
      notice: guildId ? words.bot.practice.teachersSee : undefined,
      onlyHints: getsOnlyHints(await answersFor(context)),
    }),
  );
}

const rowOf = ({ interaction }: ComponentContext, key: BoardKey) => ({
  course_id: courseIdOf(key),
  user_id: interaction.user.id,
});

async function act(context: ComponentContext, key: BoardKey, move: SittingMove): Promise<void> {
  const { answer, store, clock, words } = context;
  answer.expect('in place');
  const row = rowOf(context, key);
  const { sitting } = await store.states.change(store.sittings, row, async (state) => {
    if (state.isClosed) throw new Mistake({ code: 'homework-closed' });
    const before = namedBy(key, state.sitting);
    return afterSittingMove(
      before,
      key.number,
      await workedOut(context, before, move),
      state.ratings,
      clock.now(),
    );
  });
  const onlyHints = getsOnlyHints(await answersFor(context));
  await answer.send('in place', sittingView(row.course_id, sitting, words, { onlyHints }));
}

/** A hint at a teacher's square comes from a worker. Any other move is left as it is. */
async function workedOut(
  { work, interaction }: ComponentContext,
  { exercise }: Sitting,
  move: SittingMove,
): Promise<SittingMove> {
  const hint = move.type === 'board' && move.move.type === 'hint' && move.move;
  if (!hint || exercise?.kind !== 'board' || !exercise.puzzle.conditions) return move;
  const inPlay = { puzzle: exercise.puzzle, board: exercise.board };
  return { type: 'hinted', inPlay: await work.calculate(interaction.user.id, hinting, { inPlay, ...hint }) };
}

/** A sitting that began after `/quiz forget` has the same numbers as the last, but other questions. */
function namedBy(key: BoardKey, sitting: Sitting | undefined): Sitting {
  if (!sitting || keyOf(courseIdOf(key), sitting).of !== key.of) throw new Mistake({ code: 'stale-button' });
  return sitting;
}
