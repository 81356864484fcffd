import { CLASSIC_WALKS, METHODS } from '@magic-square/core/construct';
import type { Words } from '@magic-square/words';
import { command } from '../discord/command.js';
import { CustomId } from '../discord/custom-id.js';
import type { Feature } from '../discord/feature.js';
import { on } from '../discord/feature.js';
import { oneOfField, required } from '../discord/fields.js';
import { type Button, button, lines, subtext } from '../discord/message.js';
import type { View } from '../discord/view.js';

const PAGES = ['homework', 'build', 'learn', 'play', 'teach'] as const;

const startId = new CustomId('help:1:start', {});
const pageId = new CustomId('help:1:page', { page: required(oneOfField(PAGES)) });
const methodsId = new CustomId('help:1:methods', {});
const privacyId = new CustomId('help:1:privacy', {});

export const help: Feature = {
  command: command({
    name: 'help',
    about: (words) => words.bot.help.command,
    options: {},
    run: ({ answer, words }) => answer.send('private', startView(words)),
  }),
  components: [
    on(startId, ({ answer, words }) => answer.send('in place', startView(words))),
    on(pageId, ({ answer, words }, { page }) => {
      const { pages, topics } = words.bot.help;
      const more = page === 'build' ? [button(topics.methods, methodsId.encode({}))] : [];
      return answer.send('in place', pageView(pages[page], words, more));
    }),
    on(methodsId, ({ answer, words }) => answer.send('in place', pageView(methodList(words), words))),
    on(privacyId, ({ answer, words, config }) =>
      answer.send('in place', pageView(privacyPolicy(config.PRIVACY_URL, words), words)),
    ),
  ],
};

function startView(words: Words): View {
  const { start, topics } = words.bot.help;
  return {
    content: lines(...start),
    rows: [
      PAGES.map((page) => button(topics[page], pageId.encode({ page }), { primary: true })),
      [button(topics.privacy, privacyId.encode({}))],
    ],
  };
}

/** Without the first screen's buttons, which would fill half of a small phone. */
function pageView(text: readonly string[], words: Words, more: readonly Button[] = []): View {
  return { content: lines(...text), rows: [[button(words.bot.help.back, startId.encode({})), ...more]] };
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
