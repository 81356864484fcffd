import { extname } from 'node:path';
import { Mistake } from '@magic-square/core/errors';
import { extensionOf, parseInteger } from '@magic-square/core/text';
import type { Subject } from '@magic-square/words';
import { Option } from 'commander';

/** A parser for a whole-number argument. */
export function whole(subject: Subject): (text: string) => number {
  return (text) => Number(parseInteger(text, subject));
}

/** A word in the order's place is usually a mistyped command, or the method put first. */
export function order(text: string): number {
  if (/\p{Nd}/u.test(text)) return whole('order')(text);
  throw new Mistake({ code: 'not-a-command', text });
}

/** A parser for one of some fixed values, in any letter case. */
export function oneOf(flag: string, values: readonly string[]): (text: string) => string {
  return (text) => {
    const value = text.trim().toLowerCase();
    if (values.includes(value)) return value;
    throw new Mistake({ code: 'bad-flag-value', flag, text, values });
  };
}

export function choice(flags: string, description: string, values: readonly string[]): Option {
  const option = new Option(flags, description).choices(values);
  return option.argParser(oneOf(`${option.long}`, values));
}

/** By a file's extension. One that promises a format which cannot be written is refused. */
export function formatOf<Format extends string>(
  file: string | undefined,
  formats: readonly Format[],
): Format | 'text' {
  const extension = extname(file ?? '').toLowerCase();
  const format = formats.find((each) => extensionOf(each) === extension);
  if (format || !/^\.(jpe?g|gif|webp|pdf|xlsx?|docx?|tsv|md|tex|png|svg)$/.test(extension))
    return format ?? 'text';
  throw new Mistake({ code: 'bad-extension', extension, known: formats.map(extensionOf) });
}
