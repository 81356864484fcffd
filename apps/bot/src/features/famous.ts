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
import { audienceField, flagField, oneOfField, required, textField } from '../discord/fields.js';
import { button, lines, menu, subtext } from '../discord/message.js';
import type { View } from '../discord/view.js';
import { reportSaid } from './inspect/report-view.js';
import { altText, pictureFile } from './picture.js';
import { quotedSquare } from './text-grid.js';

const SQUARES = famousSquares();
const pickId = new CustomId('famous:1:pick', { audience: audienceField });
const detailsId = new CustomId('famous:1:details', { id: required(oneOfField(SQUARES.map(({ id }) => id))) });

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
        : answer.send(audience, storyView(named(name), words));
    },
  }),

  components: [
    on(pickId, (context, { audience }) =>
      context.answer.send(audience, storyView(named(selectedValue(context) ?? ''), context.words)),
    ),
    on(detailsId, ({ answer, words }, { id }) => answer.send('private', detailsView(named(id), words))),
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

function named(typed: string): FamousSquare {
  const found = matching(typed);
  const [square] = found;
  if (square && found.length === 1) return square;
  const ids = (square ? found : SQUARES).map(({ id }) => id);
  const offered = nearestNamed(typed, ids, namesAndWordsOf).map(({ item }) => item);
  throw new Mistake({ code: 'famous-unclear', text: typed, several: found.length > 1, offered });
}

/** The story and the picture fill a phone's screen, so the rest is behind Details. */
function storyView(square: FamousSquare, words: Words): View {
  const { id, grid } = square;
  const { name, story } = words.famous[id];
  const { scene, detail } = drawFamous(square, words);
  return {
    offered: [
      () =>
        pictureFile(
          words.bot.files.famous,
          scene,
          altText(words.bot.famous.picture(name, detail), grid, words),
        ),
    ],
    show: ({ files, notes }) => ({
      content: lines(
        `**${name}**`,
        story,
        files.length > 0 ? subtext(detail) : quotedSquare(grid),
        ...notes.map(subtext),
      ),
      files,
      rows: [[button(words.bot.solve.details, detailsId.encode({ id }))]],
    }),
  };
}

/** Its numbers to copy, and what checking them finds. */
function detailsView({ id, grid }: FamousSquare, words: Words): View {
  const question = questionAbout(grid);
  const findings = examine(question);
  // It needs no recognising.
  const matches = findings.matches.filter((match) => match.id !== id);
  const framing = { extent: 'whole', policy: { shows: 'full' } } as const;
  const { text } = reportSaid({ question, findings: { ...findings, matches } }, framing, words);
  return { content: lines(`**${words.famous[id].name}**`, quotedSquare(grid), text) };
}
