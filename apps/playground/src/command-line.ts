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

/**
 * Arguments are `name:value`, or bare values that fill the options in order. Text runs on over spaces until a word
 * suits the next option, so a pasted square needs no quotes. A named value stops after one word
 * while an earlier text option is still empty. Words that suit nothing come back as `extra`.
 */
export function readArguments(
  { options }: Runnable,
  line: string,
  from: number,
): { given: Argument[]; extra: string[] } {
  const words = [...line.slice(from).matchAll(/(?:([\w-]+):)?("[^"]*"(?=\s|$)|\S*)/g)].filter(
    ([word]) => word !== '',
  );
  const optionNamed = (name: string | undefined) =>
    options.find((option) => option.name === name?.toLowerCase());
  const named = new Set(words.map(([, name]) => optionNamed(name)));
  const waiting = options.filter((option) => !named.has(option));
  const given: Argument[] = [];
  const extra: string[] = [];
  let lastWasNamed = false;

  for (const { 0: word, 1: name, 2: value = '', index } of words) {
    const at = from + index;
    const option = optionNamed(name);
    const last = given.at(-1);
    const [next] = waiting;
    const yields =
      lastWasNamed && last && next && isText(next) && options.indexOf(next) < options.indexOf(last.option);
    const runsOn = last && isText(last.option) && (!yields || last.text.endsWith(','));
    if (option) {
      given.push({ option, start: at + word.length - value.length, text: value });
      lastWasNamed = true;
    } else if (last?.text === '') {
      Object.assign(last, { start: at, text: word });
    } else if (
      next &&
      (!runsOn || (suits(next, word) && (!lastWasNamed || (next.required && next.type !== Type.String))))
    ) {
      given.push({ option: next, start: at, text: word });
      waiting.shift();
      lastWasNamed = false;
    } else if (runsOn) {
      last.text = line.slice(last.start, at + word.length);
    } else {
      extra.push(word);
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
