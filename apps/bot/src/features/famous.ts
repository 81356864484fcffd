import { examine } from '@magic-square/core/check';
import { Mistake } from '@magic-square/core/errors';
import type { FamousSquare } from '@magic-square/core/famous';
import { famousSquares } from '@magic-square/core/famous';
import { questionAbout } from '@magic-square/core/question';
import { nearestNamed, plainName } from '@magic-square/core/text';
import { drawFamous } from '@magic-square/render';
import { LOCALES, type Words } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import type { NewMessageAudience } from '../discord/answer.js';
import { audienceOf } from '../discord/answer.js';
import { command } from '../discord/command.js';
import { selectedValue } from '../discord/context.js';
import { CustomId } from '../discord/custom-id.js';
import type { Feature } from '../discord/feature.js';
import { on } from '../discord/feature.js';
import { audienceField, flagField, textField } from '../discord/fields.js';
import { menu } from '../discord/message.js';
import type { View } from '../discord/view.js';
import { reportView } from './inspect/report-view.js';
import { altText, pictureFile } from './picture.js';

const SQUARES = famousSquares();
const pickId = new CustomId('famous:1:pick', { audience: audienceField });

export const famous: Feature = {
  command: command({
    name: 'famous',
    about: (words) => words.bot.famous.command,
    options: {
      name: textField(({ options }, words) =>
        matching(options.getFocused()).map(({ id }) => ({ name: words.famous[id].name, value: id })),
      ),
      private: flagField(),
    },
    run({ answer, words }, { name, private: isPrivate }) {
      const audience = audienceOf(isPrivate);
      return name === undefined
        ? answer.send('private', listView(audience, words))
        : answer.send(audience, storyView(name, words));
    },
  }),

  components: [
    on(pickId, (context, { audience }) =>
      context.answer.send(audience, storyView(selectedValue(context) ?? '', context.words)),
    ),
  ],
};

/** The squares whose name holds every typed word, so that "Dürer", "agrippa mars" and "洛书" all work. */
function matching(typed: string): FamousSquare[] {
  const exact = SQUARES.filter(({ id }) =>
    namesOf(id).some((name) => name && plainName(name) === plainName(typed)),
  );
  if (exact.length > 0) return exact;
  const parts = typed
    .split(/[\s-]+/)
    .map(plainName)
    .filter(Boolean);
  // Nothing typed matches every square, but "???" matches none.
  if (parts.length === 0 && typed.trim() !== '') return [];
  return SQUARES.filter(({ id }) => parts.every((part) => plainName(namesOf(id).join('')).includes(part)));
}

function namesOf(id: FamousSquare['id']): string[] {
  const entries = LOCALES.map((locale): { name: string; otherNames?: string } => wordsFor(locale).famous[id]);
  return [id, ...entries.flatMap(({ name, otherNames = '' }) => [name, otherNames])];
}

const namesAndWordsOf = (id: FamousSquare['id']) =>
  namesOf(id).flatMap((name) => [name, ...name.split(/[\s-]+/)]);

function listView(audience: NewMessageAudience, words: Words): View {
  const options = SQUARES.map(({ id, grid }) => ({
    label: words.famous[id].name,
    value: id,
    description: `${grid.n}×${grid.n}`,
  }));
  const { heading, choose } = words.bot.famous;
  return { content: heading, rows: [[menu(choose, pickId.encode({ audience }), options)]] };
}

function storyView(typed: string, words: Words): View {
  const found = matching(typed);
  const [square] = found;
  if (!square || found.length > 1) {
    const ids = (square ? found : SQUARES).map(({ id }) => id);
    const offered = nearestNamed(typed, ids, namesAndWordsOf).map(({ item }) => item);
    throw new Mistake({ code: 'famous-unclear', text: typed, several: found.length > 1, offered });
  }
  const { id, grid } = square;
  const { name, story } = words.famous[id];
  const question = questionAbout(grid);
  const findings = examine(question);
  // It needs no recognising.
  const matches = findings.matches.filter((match) => match.id !== id);
  const picture = () => {
    const { scene, detail } = drawFamous(square, words);
    return pictureFile(
      words.bot.files.checked,
      scene,
      altText(words.bot.famous.picture(name, detail), grid, words),
    );
  };
  const exhibit = { introduction: `**${name}**\n${story}`, picture, withText: grid.n <= 9 };
  const framing = { extent: 'whole', policy: { shows: 'full' }, exhibit } as const;
  return reportView({ question, findings: { ...findings, matches } }, framing, words);
}
