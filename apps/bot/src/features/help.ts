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

type Topic = keyof Words['bot']['help']['topics'];

const pageId = new CustomId('help:1:page', { page: required(oneOfField(PAGES)) });
const methodsId = new CustomId('help:1:methods', {});
const privacyId = new CustomId('help:1:privacy', {});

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
    on(privacyId, ({ answer, words, config }) =>
      answer.send('in place', helpView(privacyPolicy(config.PRIVACY_URL, words), words, 'privacy')),
    ),
  ],
};

function helpView(text: readonly string[], words: Words, shown?: Topic): View {
  const buttonFor = (topic: Topic, id: string) =>
    button(words.bot.help.topics[topic], id, { primary: topic === shown });
  return {
    content: lines(...text),
    rows: [
      PAGES.map((page) => buttonFor(page, pageId.encode({ page }))),
      [buttonFor('methods', methodsId.encode({})), buttonFor('privacy', privacyId.encode({}))],
    ],
  };
}

function privacyPolicy(url: string | undefined, words: Words): string[] {
  const { policy, summary, forget } = words.bot.help.privacy;
  // The angle brackets keep Discord from adding a preview of the page.
  return [...(url ? [policy(`<${url}>`)] : summary), forget];
}

function methodList({ building, methods, bot }: Words): string[] {
  const others = METHODS.filter((method) => !CLASSIC_WALKS.includes(method));
  return [
    ...CLASSIC_WALKS.map(({ id }) => `**${building.names(id)}** ${methods[id].rule}`),
    bot.help.otherMethods(others.map(({ id }) => building.name(id))),
    subtext(building.aboutNames.join(' ')),
  ];
}
