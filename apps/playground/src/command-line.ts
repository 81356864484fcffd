// Reads a typed command against what the bot registered. It knows no command by name.
import type { CommandOption, RegisteredCommand } from '@magic-square/fake-discord';
import { ApplicationCommandType, ApplicationCommandOptionType as Type } from 'discord-api-types/v10';

/** A command that can be run: a plain one, or one subcommand. */
export interface Runnable {
  readonly path: string;
  readonly description: string;
  readonly options: readonly CommandOption[];
}

export interface Argument {
  readonly option: CommandOption;
  /** Where its value starts in the line. */
  readonly start: number;
  text: string;
}

export function runnablesOf(commands: readonly RegisteredCommand[]): Runnable[] {
  const expand = (
    path: string,
    { description, options = [] }: Pick<CommandOption, 'description' | 'options'>,
  ): Runnable[] =>
    options.some(({ type }) => type === Type.Subcommand || type === Type.SubcommandGroup)
      ? options.flatMap((option) => expand(`${path} ${option.name}`, option))
      : [{ path, description, options }];
  return commands
    .filter(({ type }) => type === ApplicationCommandType.ChatInput)
    .flatMap((command) => expand(command.name, command));
}

/** The command that a line starts with, and the place where its arguments begin. */
export function findRunnable(
  runnables: readonly Runnable[],
  line: string,
): { runnable: Runnable; from: number } | undefined {
  for (const runnable of runnables) {
    const name = new RegExp(`^\\s*/${runnable.path.replaceAll(' ', '\\s+')}(?=\\s|$)`, 'i').exec(line);
    if (name) return { runnable, from: name[0].length };
  }
  return undefined;
}

/** A word that starts with an option's name and a colon. */
interface Label {
  readonly option: CommandOption;
  readonly value: string;
}

interface Word {
  readonly text: string;
  readonly start: number;
  readonly label?: Label;
}

function wordsOf(options: readonly CommandOption[], line: string, from: number): Word[] {
  return [...line.slice(from).matchAll(/(?:([\w-]+):)?("[^"]*"(?=\s|$)|\S*)/g)]
    .filter(([text]) => text !== '')
    .map(({ 0: text, 1: name, 2: value = '', index }) => {
      const option = options.find((each) => each.name === name?.toLowerCase());
      return { text, start: from + index, ...(option && { label: { option, value } }) };
    });
}

/**
 * Arguments are `name:value`, or bare values that fill the options in order. Text runs on over spaces, so a pasted
 * question needs no quotes. Words that suit nothing come back as `extra`.
 */
export function readArguments(
  { options }: Runnable,
  line: string,
  from: number,
): { given: Argument[]; extra: string[] } {
  const words = wordsOf(options, line, from);
  const [subject] = options;
  const given: Argument[] = [];
  const extra: string[] = [];
  const isFree = (option: CommandOption) => !given.some((each) => each.option === option);
  let lastWasNamed = false;

  /** A question may say "this square:" or "Sum: 15" without meaning the option. */
  function isProse({ option, value }: Label, text: string, following: Word | undefined): boolean {
    const last = given.at(-1);
    if (!isFree(option)) return last !== undefined && isText(last.option);
    if (value !== '' || !following || (!isText(option) && suits(option, following.text))) return false;
    if (!last) return text !== text.toLowerCase();
    return last.option === subject && isText(last.option) && /[\s\p{L}]/u.test(last.text);
  }

  /** Whether a bare word starts the next option's value, or else belongs to the last one's. */
  function opens(next: CommandOption, index: number, text: string): boolean {
    const last = given.at(-1);
    if (!last || !isText(last.option)) return true;
    if (!lastWasNamed) return suits(next, text);
    // As in Discord, a named value runs to the next name. Only a subject that would go missing cuts it short.
    if (next !== subject || last.text.endsWith(',')) return false;
    // A worksheet can do without its order, so the 1 of `title:Week 1` is not that.
    if (!next.required && !isText(next) && !last.option.autocomplete) return false;
    return suits(next, text) && !words.slice(index).some(({ label }) => label?.option === next);
  }

  for (const [i, word] of words.entries()) {
    const { text, start, label } = word;
    const end = start + text.length;
    const last = given.at(-1);
    const next = options.find(isFree);
    if (label && !isProse(label, text, words[i + 1])) {
      given.push({ option: label.option, start: end - label.value.length, text: label.value });
      lastWasNamed = true;
    } else if (last?.text === '') {
      Object.assign(last, { start, text });
    } else if (next && opens(next, i, text)) {
      given.push({ option: next, start, text });
      lastWasNamed = false;
    } else if (last && isText(last.option)) {
      last.text = line.slice(last.start, end);
    } else {
      extra.push(text);
    }
  }
  return { given: given.map((each) => (isText(each.option) ? withEdgeTabs(each, line) : each)), extra };
}

const isText = ({ type, choices }: CommandOption) => type === Type.String && !choices;

/** In a paste from a spreadsheet, the tabs before the first word and after the last are empty cells. */
function withEdgeTabs({ option, start, text }: Argument, line: string): Argument {
  const [before = ''] = /\t[\t\r\n]*$/.exec(line.slice(0, start)) ?? [];
  const [after = ''] = /^[\t\r\n]*\t/.exec(line.slice(start + text.length)) ?? [];
  return { option, start: start - before.length, text: before + text + after };
}

function suits(option: CommandOption, word: string): boolean {
  const value = typedValue(option, word);
  if (option.choices) return option.choices.some((choice) => choice.value === value);
  return option.type === Type.String || typeof value !== 'string';
}

const BOOLEANS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);

/** The value as its option's type. Text that is not of that type stays text, to be refused with the reason. */
export function typedValue({ type, choices }: CommandOption, typed: string): string | number | boolean {
  const text = typed.replace(/^"([^"]*)"$/, '$1');
  const plain = text.normalize('NFKC').replace('−', '-').toLowerCase();
  if (choices)
    return choices.find(({ name, value }) => [name.toLowerCase(), `${value}`].includes(plain))?.value ?? text;
  if (type === Type.Boolean) return BOOLEANS.get(plain) ?? text;
  return (type === Type.Integer || type === Type.Number) && /^[+-]?\d+(\.\d+)?$/.test(plain)
    ? Number(plain)
    : text;
}

export function usageOf({ path, options }: Runnable): string {
  return [`/${path}`, ...options.map(({ name, required }) => (required ? `<${name}>` : `[${name}]`))].join(
    ' ',
  );
}
