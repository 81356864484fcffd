import { DIFFICULTIES, MAX_WORKSHEET_PUZZLES, NUMBER_KINDS, PUZZLE_ORDERS } from '@magic-square/core/play';
import { PAPERS } from '@magic-square/render/choices';
import { audienceOf } from '../../discord/answer.js';
import { command } from '../../discord/command.js';
import type { Feature } from '../../discord/feature.js';
import { choiceField, flagField, wholeField, withDefault } from '../../discord/fields.js';
import { answersFor, getsOnlyHints } from '../settings/answers.js';
import { SQUARE_FIELDS } from '../square-choice.js';
import { worksheetJob } from './view.js';

export const worksheet: Feature = {
  command: command({
    name: 'worksheet',
    about: (words) => words.bot.worksheet.command,
    options: {
      order: withDefault(wholeField(PUZZLE_ORDERS.min, PUZZLE_ORDERS.max), 3),
      count: withDefault(wholeField(1, MAX_WORKSHEET_PUZZLES), 6),
      difficulty: withDefault(choiceField(DIFFICULTIES), 'easy'),
      numbers: withDefault(choiceField(NUMBER_KINDS), 'whole'),
      paper: withDefault(choiceField(PAPERS), 'a4'),
      seed: SQUARE_FIELDS.seed,
      private: flagField(),
    },
    async run(context, { order, paper, private: isPrivate, ...request }) {
      const { interaction, answer, work, words } = context;
      const audience = audienceOf(isPrivate);
      answer.expect(audience);
      const input = { request: { ...request, n: order }, paper };
      const [puzzles, key] = await work.run(
        interaction.user.id,
        worksheetJob,
        answer.destinationFor(audience),
        () => input,
      );
      await answer.send(audience, puzzles);
      const answers = await answersFor(context);
      const { keyWithheld, keyUnavailable } = words.bot.worksheet;
      // With a seed, this may be the key to a sheet that a teacher has set.
      if (getsOnlyHints(answers)) await answer.tell(answers.isAssumed ? keyUnavailable : keyWithheld);
      else if (key) await answer.send('private', key);
    },
  }),
};
