import { Mistake } from '@magic-square/core/errors';
import {
  DIFFICULTIES,
  MAX_WORKSHEET_PUZZLES,
  NUMBER_KINDS,
  PUZZLE_ORDERS,
  SEEDED_SHEET_OPTIONS,
} from '@magic-square/core/play';
import { PAPERS } from '@magic-square/render/choices';
import { audienceOf } from '../../discord/answer.js';
import { command } from '../../discord/command.js';
import type { CommandContext } from '../../discord/context.js';
import { keepingDraft } from '../../discord/draft.js';
import type { Feature } from '../../discord/feature.js';
import {
  choiceField,
  flagField,
  textField,
  type Values,
  wholeField,
  withDefault,
} from '../../discord/fields.js';
import { openPuzzles } from '../inspect/open-puzzles.js';
import { isPicture, read, SOURCE_OPTIONS, sourceOf } from '../inspect/source.js';
import { puzzlesInPicture } from '../inspect/teachers-picture.js';
import { answersFor, getsOnlyHints } from '../settings/answers.js';
import { SQUARE_FIELDS } from '../square-choice.js';
import { ownWorksheetJob, worksheetJob } from './view.js';

const OPTIONS = {
  order: withDefault(wholeField(PUZZLE_ORDERS.min, PUZZLE_ORDERS.max), 3),
  count: withDefault(wholeField(1, MAX_WORKSHEET_PUZZLES), 6),
  difficulty: choiceField(DIFFICULTIES),
  numbers: withDefault(choiceField(NUMBER_KINDS), 'whole'),
  paper: withDefault(choiceField(PAPERS), 'a4'),
  seed: SQUARE_FIELDS.seed,
  private: flagField(),
  title: textField(),
  rising: flagField(),
  example: flagField(),
  ...SOURCE_OPTIONS,
};

export const worksheet: Feature = {
  command: command({
    name: 'worksheet',
    about: (words) => words.bot.worksheet.command,
    options: OPTIONS,
    run: (context, values) => keepingDraft(context, values.square, undefined, () => run(context, values)),
  }),
};

async function run(context: CommandContext, values: Values<typeof OPTIONS>): Promise<void> {
  const { interaction, answer, work } = context;
  const { order: n, count, numbers, seed, rising, title, example, paper } = values;
  const source = sourceOf(values);
  const needless = SEEDED_SHEET_OPTIONS.filter(
    (name) => (interaction.options.get(name)?.value ?? false) !== false,
  );
  if (source && needless.length > 0) throw new Mistake({ code: 'not-for-own-puzzles', options: needless });

  const picture = source?.find(isPicture);
  // A picture may be misread, so its teacher checks the sheet before anyone else sees it.
  const audience = audienceOf(values.private || picture !== undefined);
  answer.expect(audience);
  const answers = await answersFor(context);
  // With a seed or a square, this may be the key to a sheet that a teacher has set.
  const why = answers.isAssumed ? 'keyUnavailable' : 'keyWithheld';
  const delivery = { paper, withheld: getsOnlyHints(answers) ? why : undefined } as const;
  if (source && example && delivery.withheld) throw new Mistake({ code: 'example-withheld' });

  const scanned = picture && (await puzzlesInPicture(context, picture, values.square ? [values.square] : []));
  const [user, destination] = [interaction.user.id, answer.destinationFor(audience)];
  const { difficulty = rising ? 'hard' : 'easy' } = values;
  const [puzzles, key] = source
    ? await work.run(user, ownWorksheetJob, destination, async () => ({
        ...delivery,
        pastes: scanned ? scanned.map((text) => [text]) : [await read(source, context)],
        options: { title, example },
        secrets: await openPuzzles(context),
      }))
    : await work.run(user, worksheetJob, destination, () => ({
        ...delivery,
        request: { n, count, difficulty, numbers, seed, rising, title, example },
      }));
  await answer.send(audience, puzzles);
  if (key) await answer.send('private', key);
}
