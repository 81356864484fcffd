// Every command that /help, the docs or the page print with arguments is typed exactly so.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { wordsFor } from '../../../packages/words/dist/languages.js';
import { startWorld } from '../../bot/test/world.js';
import { Chat } from '../src/chat.js';
import { findRunnable, runnablesOf } from '../src/command-line.js';

const ROOT = new URL('../../../', import.meta.url);
const PAGES = readdirSync(new URL('docs', ROOT)).filter((name) => name.endsWith('.md'));
const DOCS = ['README.md', ...PAGES.map((name) => `docs/${name}`)]
  .map((path) => readFileSync(new URL(path, ROOT), 'utf8'))
  .join('\n');
const helpIn = (locale) => JSON.stringify(wordsFor(locale).bot.help);

/** Square brackets mark a synopsis, which is not for typing. */
const commandsIn = (text) => text.match(/(?<=`)\/[a-z][^`[\n]*(?=`)/g);

async function openChat(locale) {
  const { discord, logs } = await startWorld();
  const chat = new Chat(discord);
  const teacher = chat.actor(0);
  teacher.user.locale = locale;
  return {
    buttons: chat.view(teacher).examples,
    hasArguments: (line) => findRunnable(runnablesOf(discord.commands), line)?.from < line.length,
    /** How the bot's answer turned out, and the options that it was sent. */
    async type(text) {
      const { error } = await chat.act(teacher, { type: 'send', text });
      if (error) return { outcome: error };
      const { id, trigger } = [...discord.interactions.values()].at(-1);
      const { outcome } = await discord.until(() =>
        logs.find((line) => line.interaction === id && line.outcome),
      );
      const { options } = trigger.data;
      return { outcome, options: options[0]?.options ?? options };
    },
  };
}

test.each([
  ['/help in English', 'en-US', () => commandsIn(helpIn('en'))],
  ['/help in Spanish', 'es-ES', () => commandsIn(helpIn('es'))],
  ['/help in Chinese', 'zh-CN', () => commandsIn(helpIn('zh'))],
  ['the docs', 'en-US', () => commandsIn(DOCS)],
  ['the page', 'en-US', ({ buttons }) => buttons],
])('the examples of %s work as printed', async (_, locale, printed) => {
  const chat = await openChat(locale);
  const examples = new Set(printed(chat).filter(chat.hasArguments));
  expect(examples.size).toBeGreaterThan(3);
  for (const line of examples) {
    const { outcome, options } = await chat.type(line);
    expect(outcome, line).toBe('ok');
    // Where each value is named, Discord would send those options and no others.
    if (/^[^\d:]+:\S/.test(line))
      expect(
        options.map(({ name }) => name),
        line,
      ).toEqual(line.match(/(?<= )[a-z]+(?=:\S)/g));
  }
});

test('a colon in a question is part of the question', async () => {
  const question = 'Complete this magic square: 8 _ 6 / _ 5 _ / 4 _ _';
  expect(await (await openChat('en-US')).type(`/solve ${question}`)).toMatchObject({
    outcome: 'ok',
    options: [{ name: 'square', value: question }],
  });
});
