import { readdirSync, readFileSync } from 'node:fs';
import { CLASSIC_WALKS, METHODS } from '@magic-square/core/construct';
import { isPrivate, MEMBER_PERMISSIONS } from '@magic-square/fake-discord';
import { LOCALES } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import { describe, expect, test } from 'vitest';
import { withAsciiPunctuation } from '../../../packages/core/test/punctuation.js';
import { gridInAltText } from '../src/features/picture.js';
import { DATABASES } from './databases.js';
import { reachDeadline } from './players.js';
import { tour } from './tour.js';
import { blocksOf, buttonsOf, emptyWorld, fileNames, startWorld } from './world.js';

const sourceOf = (folder) => {
  const root = new URL(folder, import.meta.url);
  const names = readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.ts'));
  return names.map((name) => readFileSync(new URL(name, root), 'utf8')).join('\n');
};

/** Those that are never enabled, and those that only an earlier release's messages or a large class have. */
const NOT_OFFERED =
  /:fixed$|:tally$|^magic:1:|^solve:1:draft$|^class:1:roster$|^daily:1:(?:enter|submit|hint)$/;

/** Loading the model would double each tour's time, so `pictures.test.ts` presses these. */
const UNDER_A_PICTURE = /:(?:okay|fix|pick)$/;

const IDS = Array.from(sourceOf('../src/').matchAll(/CustomId\(['`]([^'`]+)/g), ([, id]) => id)
  .flatMap((id) => ['daily', 'practice', 'own'].map((feature) => id.replace(/^\$\{feature\}/, feature)))
  .filter((id) => !NOT_OFFERED.test(id) && !UNDER_A_PICTURE.test(id));

/** The local Discord refuses whatever passes one of its limits. */
async function tourIn(locale, world) {
  // A name is shown as it is, so this one has no letters.
  Object.assign(world.admin.user, { locale, username: '1729' });
  const seen = await tour(world, world.admin);
  expect(world.discord.rest.refusals).toEqual([]);
  const registered = world.discord.commands
    .filter(({ type }) => type === 1)
    .flatMap(({ name, options = [] }) =>
      options[0]?.type === 1 ? options.map((each) => `${name} ${each.name}`) : name,
    );
  expect(new Set(seen.commands)).toEqual(new Set(registered));
  expect(IDS.filter((id) => !seen.used.includes(id))).toEqual([]);
  return seen;
}

const latinWords = (texts) => [
  ...new Set(
    texts
      .join('\n')
      .replace(/<[^>]+>/g, '')
      .match(/[a-z]{2,}/gi),
  ),
];

test.each([
  ['en-GB', 'Undo'],
  ['es-419', 'Deshacer'],
])('every command and button works in %s', async (locale, label) => {
  expect((await tourIn(locale, await startWorld())).texts).toContain(label);
});

test('in Chinese they work, with its punctuation, and show no Latin word that its catalogue does not have', async () => {
  const { texts } = await tourIn('zh-CN', await startWorld());
  const known = new Set(
    latinWords([
      // /help gives each classic walk's id beside its name.
      ...CLASSIC_WALKS.map(({ id }) => id),
      sourceOf('../../../packages/words/src/zh/')
        .match(/.*\p{sc=Han}.*/gu)
        .join('\n'),
    ]),
  );
  expect(latinWords(texts).filter((word) => !known.has(word))).toEqual([]);
  expect(withAsciiPunctuation(texts)).toEqual([]);
});

test('in a pseudo-language, no word is shown or drawn that bypassed the catalogue', async () => {
  const preload = new URL('pseudo-language.mjs', import.meta.url);
  const world = await emptyWorld();
  const bot = world.spawnBot({ NODE_OPTIONS: `--import ${preload}` });
  await bot.ready();
  const { texts, files } = await tourIn('es-ES', world);
  expect(bot.stdout).not.toContain('"level":"error"');
  expect(latinWords(texts)).toEqual([]);
  expect(files.length).toBeGreaterThan(15);
  expect(latinWords(files.map((name) => name.replace(/^SPOILER_|\.\w+$/g, '')))).toEqual([]);
  expect(bot.stderr).toMatch(/drawn: \p{sc=Greek}/u);
  expect(bot.stderr).not.toMatch(/drawn: .*[a-z]/);
});

test.each(LOCALES)('in %s, every file has a name that Discord keeps as it is', (locale) => {
  const names = Object.values(wordsFor(locale).bot.files).flatMap((name) =>
    typeof name === 'string' ? name : METHODS.map(({ id }) => name(5, id)),
  );
  expect(names.filter((name) => !/^[a-z\d]+(?:-[a-z\d]+)*$/.test(name))).toEqual([]);
});

test.each([
  ['en-US', 'magic-5-merzirac.csv', 'worksheet.pdf'],
  ['es-ES', 'cuadrado-5-siames.csv', 'ficha.pdf'],
  ['zh-CN', '5-jie-huanfang.csv', 'huanfang-lianxi.pdf'],
])("in %s, files are named in the reader's language", async (locale, ...names) => {
  const { ada, reply } = await startWorld();
  ada.user.locale = locale;
  const square = await reply(ada.command('magic', { n: 5, method: 'merzirac', format: 'csv' }));
  const sheet = await reply(ada.command('worksheet', { count: 1 }));
  expect([square, sheet].flatMap(fileNames)).toEqual(names);
});

test('every description and choice is registered in each language, under English names', async () => {
  const { discord } = await startWorld();
  const partsOf = (part) => [part, ...[...(part.options ?? []), ...(part.choices ?? [])].flatMap(partsOf)];
  const parts = discord.commands.flatMap(partsOf);
  expect(parts.length).toBeGreaterThan(150);
  for (const part of parts) {
    const texts = part.description ? part.description_localizations : part.name_localizations;
    expect(Object.keys(texts), part.name).toEqual(['es-ES', 'zh-CN']);
    if (part.description)
      expect([part.name_localizations ?? null, texts['zh-CN']]).toEqual([
        null,
        expect.stringMatching(/\p{sc=Han}/u),
      ]);
  }
});

test.each(['en-US', 'es-ES', 'zh-CN'])(
  'in %s, each suggestion is taken by its value and by its label',
  async (locale) => {
    const { ada, discord, says } = await startWorld();
    ada.user.locale = locale;
    const { mistakes } = wordsFor(locale.slice(0, 2));
    const square = '_ _ _ _ / _ _ _ _ / _ _ _ _ / _ _ _ 1';
    for (const [path, values, option] of [
      ['magic', { n: 8, seed: 1, format: 'text' }, 'method'],
      ['magic', { n: 9, seed: 1, format: 'text' }, 'method'],
      ['solve', { square }, 'numbers'],
      ['solve', { square }, 'require'],
      ['famous', {}, 'name'],
    ]) {
      const typing = ada.autocomplete(path, { ...values, [option]: '' }, option);
      for (const { name, value } of await discord.until(() => typing.choices)) {
        const [byValue, byLabel] = [
          await says(ada.command(path, { ...values, [option]: value })),
          await says(ada.command(path, { ...values, [option]: name })),
        ];
        expect(withAsciiPunctuation([name, byValue])).toEqual([]);
        expect(byLabel, name).toBe(byValue);
        expect(byValue).not.toContain(mistakes['not-a-requirement']({ text: value }));
      }
    }
  },
);

test('a suggestion that is too long for Discord is cut short, and still names its method', async () => {
  const { ada, discord, says } = await startWorld();
  ada.user.locale = 'es-ES';
  const typing = ada.autocomplete('magic', { n: 7, method: 'movimiento' }, 'method');
  const [{ name }] = await discord.until(() => typing.choices);
  expect(name).toMatch(/^movimiento del caballo: .*…$/);
  expect(await says(ada.command('magic', { n: 7, method: name }))).toContain('caballo');
});

test.each(['en-US', 'es-ES', 'zh-CN'])(
  'in %s, order 21 comes as text where files may not',
  async (locale) => {
    const { discord, person, reply } = await startWorld();
    const player = person('Player', discord.addChannel({ appPermissions: MEMBER_PERMISSIONS }));
    player.user.locale = locale;
    const values = { n: 21, method: 'horse', style: 'sums', seed: 4e9 };
    expect(blocksOf(await reply(player.command('magic', values)))).toHaveLength(1);
  },
);

test('Chinese words after a colon in alt text are no square of order 1', () => {
  expect(['作业：三阶幻方', '作业：第3题', '各行是：1'].map(gridInAltText)).toEqual([
    undefined,
    undefined,
    '1',
  ]);
});

describe.each(DATABASES)('on %s', (database) => {
  const headingIn = (locale) =>
    wordsFor(locale).bot.quiz.heading(
      1,
      1,
      wordsFor(locale).modes['magic-or-not'],
      wordsFor(locale).difficulties.easy,
    );

  test.each([
    ['zh-CN', 'es-ES', 'zh'],
    ['en-US', 'es-ES', 'en'],
    [undefined, 'es-419', 'es'],
    ['fr', 'zh-CN', 'zh'],
    ['fr', 'zh-TW', 'en'],
  ])('a server in %s, and a starter in %s, share %s', async (guildLocale, locale, shared) => {
    const world = await startWorld({ database });
    const channel = world.discord.addChannel({ guildLocale });
    const [starter, other] = [world.person('Starter', channel, 1n << 5n), world.person('Other', channel)];
    starter.user.locale = locale;
    other.user.locale = 'es-ES';
    const { quiz, daily } = wordsFor(shared).bot;

    const question = await world.reply(starter.command('quiz play', { mode: 'magic-or-not', rounds: 1 }));
    expect(question.content).toContain(headingIn(shared));
    const confirmation = await world.reply(other.click(question, buttonsOf(question)[0].custom_id));
    expect([isPrivate(confirmation), confirmation.content]).toEqual([
      true,
      wordsFor('es').bot.quiz.lockedIn(wordsFor('es').questions.magic),
    ]);
    await world.reply(starter.command('daily-schedule set', { time: '13:00', zone: 'UTC' }));

    await world.restart();
    await reachDeadline(world, question);
    await world.discord.until(() =>
      other.messages.some(({ content }) => content.includes(quiz.answer('').slice(0, -3))),
    );
    world.clock.time += 3_600_000;
    await world.clock.settle();
    expect(other.messages.some(({ content }) => content.includes(daily.title))).toBe(true);
  });
});

test("a solo game is in its player's language, whatever the server's", async () => {
  const world = await startWorld();
  const player = world.person('Player', world.discord.addChannel({ guildLocale: 'zh-CN' }));
  player.user.locale = 'es-ES';
  expect(await world.says(player.command('quiz play', { solo: true }))).toMatch(/^\*\*Ronda 1 de 5/);
});

test.each(LOCALES)('in %s, each page of /help fits a phone', (locale) => {
  const { start, pages, privacy } = wordsFor(locale).bot.help;
  const width = (line) => line.replace(/[`*]/g, '').replace(/\p{sc=Han}/gu, '..').length;
  for (const page of [start, ...Object.values(pages), [...privacy.summary, privacy.forget]])
    expect(page.reduce((rows, line) => rows + Math.ceil(width(line) / 36), 0)).toBeLessThanOrEqual(14);
});
