// Commander speaks English. This puts its help and its refusals into the catalogue's words.
import { Mistake, type MistakeFact } from '@magic-square/core/errors';
import type { Argument, CommanderError, HelpConfiguration, Option } from 'commander';
import { words } from './language.js';

function described({ description, argChoices, defaultValue }: Option | Argument): string {
  const { values, byDefault, withNotes } = words.cli;
  const notes = [
    argChoices && values(argChoices),
    defaultValue !== undefined && byDefault(`${defaultValue}`),
  ].flatMap((note) => note || []);
  return notes.length > 0 ? withNotes(description, notes) : description;
}

export const HELP: HelpConfiguration = {
  optionDescription: described,
  argumentDescription: described,
  styleTitle(title) {
    const titles: Record<string, string> = words.cli.titles;
    return titles[title.slice(0, -1).toLowerCase()] ?? title;
  },
};

/** Its errors carry nothing but a code, and a message that quotes the names. */
export function mistakeOf({ code, message }: CommanderError): Mistake {
  const names = Array.from(message.matchAll(/'([^']*)'/g), ([, name = '']) => name);
  const [flag = ''] = names;
  const facts: Record<string, MistakeFact> = {
    'commander.unknownOption': {
      code: 'unknown-flag',
      flag,
      guess: /Did you mean .*?(--[\w-]+)/.exec(message)?.[1],
    },
    'commander.missingArgument': { code: 'argument-missing', name: `<${flag}>` },
    'commander.missingMandatoryOptionValue': { code: 'flag-missing', flag },
    'commander.optionMissingArgument': { code: 'flag-needs-value', flag },
    'commander.conflictingOption': { code: 'flags-conflict', flags: names },
  };
  return new Mistake(facts[code] ?? { code: 'too-many-arguments' });
}
