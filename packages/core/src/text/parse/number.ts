import type { Subject } from '@magic-square/words';
import Fraction from 'fraction.js';
import { Mistake, resultOrMistake } from '../../errors.js';
import type { Question, Target } from '../../question.js';
import { plainCharacters } from './characters.js';

const MAX_DIGITS = 100;

/** What a comma inside a number means. */
export type CommaRole = 'decimal' | 'thousands';

const BLANK = /^(?:_+|\?+|\.+|…|-+|\*|[▢☐·△▲▽☆★○●◎◇◆□■♡♥]|\p{L}|none|null|nan|na|n\/a)?$/iu;
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;
const FRACTION = /^([+-]?)(?:(\d+) )?(\d+) ?\/ ?(-?\d+)$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
const CONTINENTAL = /^[+-]?(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+),\d+$/;
const POINT_GROUPED = /^[+-]?[1-9]\d{0,2}(?:\.\d{3})+$/;

export function isBlank(token: string): boolean {
  return BLANK.test(token);
}

/**
 * The role of the commas in these numbers. Throws when they read both ways, as 1,234 does. So does 1.234 between
 * semicolons, which spreadsheets write where the point groups thousands, and 1.600 beside 800.
 */
export function commaRole(
  tokens: readonly string[],
  subjectAt: (index: number) => Subject,
  betweenSemicolons = false,
): CommaRole {
  const dotted = tokens.filter((token) => token.includes('.') && !isBlank(token));
  const pointMayGroup =
    betweenSemicolons ||
    (dotted.some((token) => token.endsWith('0')) &&
      dotted.every((token) => POINT_GROUPED.test(token)) &&
      tokens.some((token) => /^-?\d{3}$/.test(token)));
  const marked = tokens.filter(
    (token) => token.includes(',') || (pointMayGroup && token.includes('.') && !isBlank(token)),
  );
  const asDecimal = (token: string) => CONTINENTAL.test(token) || POINT_GROUPED.test(token);
  const asThousands = (token: string) => GROUPED.test(token) || DECIMAL.test(token);
  if (marked.some((token) => asDecimal(token) && !asThousands(token))) return 'decimal';
  const [token] = marked;
  if (token === undefined || !marked.every(asDecimal)) return 'thousands';
  throw new Mistake({
    code: 'ambiguous-number',
    subject: subjectAt(tokens.indexOf(token)),
    text: token,
    whole: token.replace(/[,.]/, ''),
    decimal: token.replace(',', '.'),
  });
}

/** The exact value of one token. Plain integers skip `Fraction`: there may be a million. */
export function readNumber(token: string, commas: CommaRole, subject: () => Subject): Fraction | bigint {
  if (/^-?\d{1,100}$/.test(token)) return BigInt(token);
  const tooLong = () => new Mistake({ code: 'too-many-digits', subject: subject(), most: MAX_DIGITS });
  if (token.length > 4 * MAX_DIGITS && /^[+-]?\d{100}/.test(token)) throw tooLong();

  const text = withoutDecoration(token.slice(0, 4 * MAX_DIGITS + 1), commas);
  const fraction = FRACTION.exec(text);
  if (fraction) {
    const [, sign, whole = '0', numerator, denominator] = fraction;
    if ([whole, numerator, denominator].some((part) => part.length > MAX_DIGITS)) throw tooLong();
    if (BigInt(denominator) === 0n) throw new Mistake({ code: 'zero-denominator', subject: subject() });
    const value = new Fraction(BigInt(numerator), BigInt(denominator)).add(BigInt(whole));
    return sign === '-' ? value.neg() : value;
  }
  const decimal = DECIMAL.exec(text);
  if (!decimal) throw new Mistake({ code: 'not-a-number', subject: subject(), text: token });
  const [, sign, whole, places = '', exponent = '0'] = decimal;
  const power = Number(exponent) - places.length;
  if (Math.max((whole + places).length + Math.max(power, 0), -power) > MAX_DIGITS) throw tooLong();
  const digits = BigInt(sign + whole + places);
  return power >= 0 ? digits * 10n ** BigInt(power) : new Fraction(digits, 10n ** BigInt(-power));
}

function withoutDecoration(token: string, commas: CommaRole): string {
  const text = token
    .replace(/^\((-.*)\)$/, '$1')
    .replace(/^([+-]) /, '$1')
    .replace(/(?<=\d)['’_ ](?=\d{3}(?![\d/]))/g, '')
    .replace(/ ?[¼-¾⅐-⅞]$/, (glyph) => ` ${glyph.trim().normalize('NFKC').replace('\u2044', '/')}`)
    .replace(/^([+-]?) /, '$1');
  if (commas === 'thousands') return GROUPED.test(text) ? text.replaceAll(',', '') : text;
  return CONTINENTAL.test(text) || POINT_GROUPED.test(text)
    ? text.replaceAll('.', '').replace(',', '.')
    : text;
}

/** One exact number as a person types it. */
export function parseNumber(text: string, subject: Subject): Fraction {
  const token = plainCharacters(text).replace(/。$/, '').trim().replace(/\s+/g, ' ');
  const named = () => subject;
  return new Fraction(readNumber(token, commaRole([token], named), named));
}

/** Whether a list of numbers has a decimal. A comma is a decimal one only where semicolons part the list. */
export const listsDecimal = (text: string) => /\d\.\d|\d,\d+;/.test(text);

export const parseTarget = (written: string, operation: Question['operation']): Target => ({
  value: parseNumber(written, operation),
  written,
});

export function parseInteger(text: string, subject: Subject): bigint {
  const value = /\p{Nd}/u.test(text) ? parseNumber(text, subject) : undefined;
  if (value?.d !== 1n) throw new Mistake({ code: 'not-whole', subject, text });
  return value.s * value.n;
}

/** The value of a text that may well be no number. */
export function numberIn(text: string): Fraction | undefined {
  const value = resultOrMistake(() => parseNumber(text, 'entry'));
  return value instanceof Mistake ? undefined : value;
}
