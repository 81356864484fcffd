// One field serves three times: it declares a command's option, reads its value, and carries it in a custom id.

import { Mistake } from '@magic-square/core/errors';
import type { Words } from '@magic-square/words';
import type { Attachment, AutocompleteInteraction } from 'discord.js';
import {
  type APIApplicationCommandOptionChoice,
  ChannelType,
  ApplicationCommandOptionType as Type,
} from 'discord-api-types/v10';
import { localised } from './language.js';

/** An option's value, or the text of a custom id's field. */
export type Given = string | number | boolean | Attachment;

export type Suggest = (
  interaction: AutocompleteInteraction,
  words: Words,
) => APIApplicationCommandOptionChoice[];

export interface Field<Value> {
  /** What Discord is told of the option, but for its name and description. */
  readonly declaration: { readonly type: Type } & Record<string, unknown>;
  /** Checks what Discord's client should have, since it may still hold an older definition of the command. */
  read(given: Given | undefined, name: string): Value;
  write(value: NonNullable<Value>): string;
  readonly suggest?: Suggest | undefined;
}

export type Fields = Record<string, Field<unknown>>;

export type Values<Of extends Fields> = { readonly [Name in keyof Of]: ReturnType<Of[Name]['read']> };

export function readAll<Of extends Fields>(
  fields: Of,
  given: (name: string, index: number) => Given | undefined,
): Values<Of> {
  const entries = Object.entries(fields).map(([name, field], i) => [name, field.read(given(name, i), name)]);
  return Object.fromEntries(entries);
}

function optional<Value>(
  declaration: Field<Value>['declaration'],
  read: (given: Given, name: string) => Value,
): Field<Value | undefined> {
  return {
    declaration,
    read: (given, name) => (given === undefined ? undefined : read(given, name)),
    write: String,
  };
}

export function textField(suggest?: Suggest): Field<string | undefined> {
  return { ...optional({ type: Type.String, ...(suggest && { autocomplete: true }) }, String), suggest };
}

export function wholeField(min: number, max: number): Field<number | undefined> {
  return optional({ type: Type.Integer, min_value: min, max_value: max }, (given, name) => {
    const value = Number(given);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new Mistake({ code: 'option-out-of-range', name, min, max });
  });
}

type ListedValue = keyof Words['bot']['choices'];

/** An option whose values Discord lists, each by its name in the user's language. */
export function choiceField<const Value extends ListedValue>(
  values: readonly Value[],
): Field<Value | undefined> {
  const choices = values.map((value) => ({ ...localised('name', ({ bot }) => bot.choices[value]), value }));
  return { ...oneOfField(values), declaration: { type: Type.String, choices } };
}

/** A text option that suggests these values, and takes others too. */
export function suggestingField(values: readonly ListedValue[]): Field<string | undefined> {
  return textField(({ options }, { bot }) =>
    values
      .map((value) => ({ name: bot.choices[value], value }))
      .filter(({ name, value }) =>
        [name, value].some((each) => each.toLowerCase().startsWith(options.getFocused().toLowerCase())),
      ),
  );
}

export function oneOfField<const Value extends string>(values: readonly Value[]): Field<Value | undefined> {
  return optional({ type: Type.String }, (given, name) => {
    const value = values.find((each) => each === `${given}`.trim().toLowerCase());
    if (value) return value;
    throw new Mistake({ code: 'option-not-offered', name, values });
  });
}

export function flagField(byDefault = false): Field<boolean> {
  return {
    declaration: { type: Type.Boolean },
    read: (given = byDefault) => Number(given) === 1,
    write: (value) => `${Number(value)}`,
  };
}

export const fileField = optional({ type: Type.Attachment }, (given) => given as Attachment);

/** The id of a channel that messages can be posted in. */
export const channelField = optional(
  { type: Type.Channel, channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement] },
  String,
);

/** The id of a role. */
export const roleField = optional({ type: Type.Role }, String);

export function required<Value>(field: Field<Value | undefined>): Field<Value> {
  return {
    ...field,
    declaration: { ...field.declaration, required: true },
    read(given, name) {
      const value = field.read(given, name);
      if (value === undefined) throw new Mistake({ code: 'option-missing', name });
      return value;
    },
  };
}

export function withDefault<Value extends string | number>(
  field: Field<Value | undefined>,
  fallback: NoInfer<Value> | (() => Value),
): Field<Value> {
  const usual = () => (typeof fallback === 'function' ? fallback() : fallback);
  return { ...field, read: (given, name) => field.read(given, name) ?? usual() };
}

/** A field whose value is made from another's. What `write` gives must read back as the same value. */
export function converted<From, To>(
  field: Field<From | undefined>,
  convert: (value: From) => To,
  write: (value: To) => string = String,
): Field<To | undefined> {
  return {
    ...field,
    write,
    read(given, name) {
      const value = field.read(given, name);
      return value === undefined ? undefined : convert(value);
    },
  };
}

/** Who will see the answer to a form or a menu. */
export const audienceField = required(oneOfField(['public', 'private']));

/** For a custom id that is short of room: the choice by its place in the list, which may then only grow at its end. */
export function byPlace<Value extends string | undefined>(
  field: Field<Value>,
  values: readonly NonNullable<Value>[],
): Field<Value> {
  return {
    ...field,
    write: (value) => `${values.indexOf(value)}`,
    read: (given, name) => field.read(given && (values[Number(given)] ?? given), name),
  };
}

/** Likewise, a whole number in base 36. */
export function inBase36<Value extends number | bigint | undefined>(field: Field<Value>): Field<Value> {
  return {
    ...field,
    write: (value) => value.toString(36),
    read: (given, name) => field.read(given && Number.parseInt(`${given}`, 36), name),
  };
}
