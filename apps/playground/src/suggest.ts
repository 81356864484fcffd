import type { CommandOption, OptionChoice } from '@magic-square/fake-discord';
import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import { type Argument, findRunnable, type Runnable, readArguments, usageOf } from './command-line.js';
import type { Feedback, Suggestion } from './protocol.js';
import { ROLE } from './role.js';

type AskBot = (path: string, given: readonly Argument[], focused: string) => Promise<readonly OptionChoice[]>;

/** What could come next in a line: commands, then an option's values, then the options not yet given. */
export async function suggest(
  runnables: readonly Runnable[],
  line: string,
  askBot: AskBot,
): Promise<Feedback> {
  const found = findRunnable(runnables, line);
  if (!found || found.from === line.length) {
    const typed = line.trim().slice(1).toLowerCase();
    const matching = runnables.filter(({ path }) => path.includes(typed));
    return {
      suggestions: matching.map(({ path, description }) => ({
        label: `/${path}`,
        detail: description,
        text: `/${path} `,
      })),
    };
  }

  const { runnable, from } = found;
  const { given } = readArguments(runnable, line, from);
  const unused = runnable.options.filter((option) => !given.some((argument) => argument.option === option));
  const last = given.at(-1);
  const isTyping = last && (last.text === '' || !/\s$/.test(line));
  const current = isTyping ? last : unused[0] && { option: unused[0], start: line.length, text: '' };

  const values: Suggestion[] = [];
  if (current) {
    const { option, start, text } = current;
    const choices = option.autocomplete
      ? await askBot(runnable.path, [...given, current], option.name)
      : fixedChoices(option).filter(({ name }) => name.toLowerCase().includes(text.toLowerCase()));
    const before = isTyping ? line.slice(0, start) : `${line}${option.name}:`;
    values.push(
      ...choices.map(({ name, value }) => ({ label: name, detail: '', text: `${before}${value} ` })),
    );
  }
  const stem = /\S*$/.exec(line)?.[0] ?? '';
  const names = unused
    .filter(({ name }) => name.startsWith(stem.toLowerCase()))
    .map(({ name, description }) => ({
      label: `${name}:`,
      detail: description,
      text: `${line.slice(0, line.length - stem.length)}${name}:`,
    }));
  const hint = current ? ` · ${current.option.name}: ${current.option.description}` : '';
  return { usage: usageOf(runnable) + hint, suggestions: [...values, ...names] };
}

function fixedChoices({ type, choices = [] }: CommandOption): readonly OptionChoice[] {
  if (type === ApplicationCommandOptionType.Role) return [{ name: `@${ROLE.name}`, value: `@${ROLE.name}` }];
  return type === ApplicationCommandOptionType.Boolean
    ? ['true', 'false'].map((name) => ({ name, value: name }))
    : choices;
}
