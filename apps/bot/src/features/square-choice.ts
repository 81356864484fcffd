// What /magic and /explain share: the fields that pin down one square and its look.

import type { BuiltSquare } from '@magic-square/core/construct';
import {
  aliasIn,
  DIRECTIONS,
  METHODS,
  methodNamed,
  methodOf,
  methodsFor,
  namesOf,
} from '@magic-square/core/construct';
import { freshSeed } from '@magic-square/core/random';
import { parseMove, parsePosition, plainName } from '@magic-square/core/text';
import { THEME_NAMES } from '@magic-square/render/choices';
import type { Words } from '@magic-square/words';
import type { AutocompleteInteraction } from 'discord.js';
import type { Values } from '../discord/fields.js';
import { choiceField, converted, required, textField, wholeField, withDefault } from '../discord/fields.js';

export const LARGEST_ORDER = 1000;

const moveField = converted(textField(), parseMove);

export const SQUARE_FIELDS = {
  n: required(wholeField(1, LARGEST_ORDER)),
  // Discord submits an autocomplete entry's whole label when someone edits a command afterwards.
  method: withDefault(
    converted(textField(suggestMethods), (typed) => typed.replace(/(?:: |：).*/s, '')),
    'auto',
  ),
  // Short enough to fit in a custom id beside everything else.
  seed: withDefault(wholeField(0, 2 ** 32 - 1), freshSeed),
  start: converted(textField(), parsePosition, ({ row, column }) => `${row},${column}`),
  direction: choiceField(DIRECTIONS),
  theme: choiceField(THEME_NAMES),
  step: moveField,
  break: moveField,
};

export type SquareChoice = Values<typeof SQUARE_FIELDS>;

/** Respells whatever name was typed for the method, since the choice goes on into custom ids. */
export function withOwnSpelling<Chosen extends SquareChoice>(choice: Chosen): Chosen {
  return { ...choice, method: aliasIn(choice) ?? methodOf(choice).id };
}

/** Every command gets a fresh seed. Where that changes nothing, it must not make equal requests look different. */
export function withoutIdleSeed<Chosen extends SquareChoice>(choice: Chosen): Chosen {
  // Order 3 has one square whatever the seed, but its heading may still show that.
  const isIdle = choice.n > 3 && !methodOf(choice).varies(choice);
  return isIdle ? { ...choice, seed: 0 } : choice;
}

export function needsSearch({ n, method }: SquareChoice): boolean {
  return methodNamed(method).cost(n) === 'search';
}

export function headingOf(built: BuiltSquare, words: Words): string {
  return words.bot.magic.heading(built.square.n, words.building.title(built), built.lines, built.seed);
}

/** The methods that fit the order typed so far, each with its rule. */
function suggestMethods({ options }: AutocompleteInteraction, words: Words) {
  // While the user is typing, the order may be missing or be any text.
  const n = Number(options.get('n')?.value);
  const typed = plainName(options.getFocused());
  const fitting = Number.isInteger(n) && n >= 1 && n <= LARGEST_ORDER ? methodsFor(n) : METHODS;
  const isBegun = (name: string) =>
    [name, ...name.split('-')].some((part) => plainName(part).startsWith(typed));
  const entry = ({ id }: (typeof METHODS)[number], name: string) => ({
    name: words.building.withRule(name, words.methods[id].rule),
    value: name,
  });
  const matching = fitting.flatMap((method) => {
    const name = [words.building.name(method.id), ...namesOf(method)].find(isBegun);
    return name ? [entry(method, name)] : [];
  });
  return matching.length > 0
    ? matching
    : fitting.map((method) => entry(method, words.building.name(method.id)));
}
