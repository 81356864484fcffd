import { InputError, listOf, parseInteger, quote } from '@magic-square/core/internal';
import { Option } from 'commander';

/** A parser for a whole-number argument. `name` starts its error message. */
export function whole(name: string): (text: string) => number {
  return (text) => Number(parseInteger(text, name));
}

/** An option with fixed values, in any letter case. */
export function choice(flags: string, description: string, values: readonly string[]): Option {
  const option = new Option(flags, description).choices(values);
  return option.argParser((text) => {
    const value = text.trim().toLowerCase();
    if (values.includes(value)) return value;
    throw new InputError(`${option.long} cannot be ${quote(text)}. Choose ${listOf(values, 'or')}.`);
  });
}
