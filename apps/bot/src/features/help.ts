import { CLASSIC_WALKS, METHODS } from '@magic-square/core/construct';
import type { Words } from '@magic-square/words';
import { command } from '../discord/command.js';
import { CustomId } from '../discord/custom-id.js';
import type { Feature } from '../discord/feature.js';
import { on } from '../discord/feature.js';
import { oneOfField, required } from '../discord/fields.js';
import { button, lines, subtext } from '../discord/message.js';
import type { View } from '../discord/view.js';

const PAGES = ['build', 'learn', 'play', 'teach'] as const;

const pageId = new CustomId('help:1:page', { page: required(oneOfField(PAGES)) });
const methodsId = new CustomId('help:1:methods', {});

export const help: Feature = {
  command: command({
    name: 'help',
    about: (words) => words.bot.help.command,
    options: {},
    run: ({ answer, words }) => answer.send('private', helpView(words.bot.help.start, words)),
  }),
  components: [
    on(pageId, ({ answer, words }, { page }) =>
      answer.send('in place', helpView(words.bot.help.pages[page], words, page)),
    ),
    on(methodsId, ({ answer, words }) =>
      answer.send('in place', helpView(methodList(words), words, 'methods')),
    ),
  ],
};

function helpView(text: readonly string[], words: Words, shown?: keyof Words['bot']['help']['topics']): View {
  const buttons = [...PAGES, 'methods' as const].map((page) =>
    button(words.bot.help.topics[page], page === 'methods' ? methodsId.encode({}) : pageId.encode({ page }), {
      primary: page === shown,
    }),
  );
  return { content: lines(...text), rows: [buttons] };
}

function methodList({ building, methods, bot }: Words): string[] {
  const others = METHODS.filter((method) => !CLASSIC_WALKS.includes(method));
  return [
    ...CLASSIC_WALKS.map(({ id }) => `**${building.names(id)}** ${methods[id].rule}`),
    bot.help.otherMethods(others.map(({ id }) => building.name(id))),
    subtext(building.aboutNames.join(' ')),
  ];
}
