import Fraction from 'fraction.js';
import { InputError } from '../../errors.js';
import { quote } from '../../words.js';
import { plainCharacters } from './decode.js';

const MAX_DIGITS = 100;

/** What a comma inside a number means. */
export type CommaRole = 'decimal' | 'thousands';

const BLANK = /^(?:_+|\?+|\.+|…|-+|\*|[□▢☐·]|\p{L}|none|null|nan|na|n\/a)?$/iu;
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
 * semicolons, which spreadsheets write where the point groups thousands.
 */
export function commaRole(
  tokens: readonly string[],
  place: (index: number) => string,
  betweenSemicolons = false,
): CommaRole {
  const marked = tokens.filter(
    (token) => token.includes(',') || (betweenSemicolons && token.includes('.') && !isBlank(token)),
  );
  const asDecimal = (token: string) => CONTINENTAL.test(token) || POINT_GROUPED.test(token);
  const asThousands = (token: string) => GROUPED.test(token) || DECIMAL.test(token);
  if (marked.some((token) => asDecimal(token) && !asThousands(token))) return 'decimal';
  const [token] = marked;
  if (token === undefined || !marked.every(asDecimal)) return 'thousands';
  throw new InputError(
    `${place(tokens.indexOf(token))} is ${quote(token)}, which could mean ${token.replace(/[,.]/, '')} or ` +
      `${token.replace(',', '.')}. Leave out thousands separators, or give a decimal a fourth place.`,
  );
}

/** The exact value of one token, or why it has none. Plain integers skip `Fraction`: there may be a million. */
export function readNumber(token: string, commas: CommaRole): Fraction | bigint | { problem: string } {
  if (/^-?\d{1,100}$/.test(token)) return BigInt(token);
  const tooLong = { problem: `has more than ${MAX_DIGITS} digits. Use a shorter number` };
  if (token.length > 4 * MAX_DIGITS && /^[+-]?\d{100}/.test(token)) return tooLong;

  const text = withoutDecoration(token.slice(0, 4 * MAX_DIGITS + 1), commas);
  const fraction = FRACTION.exec(text);
  if (fraction) {
    const [, sign, whole = '0', numerator, denominator] = fraction;
    if ([whole, numerator, denominator].some((part) => part.length > MAX_DIGITS)) return tooLong;
    if (BigInt(denominator) === 0n) return { problem: 'divides by zero. Check its denominator' };
    const value = new Fraction(BigInt(numerator), BigInt(denominator)).add(BigInt(whole));
    return sign === '-' ? value.neg() : value;
  }
  const decimal = DECIMAL.exec(text);
  if (!decimal)
    return { problem: `is ${quote(token)}, which is not a number. Write numbers like 7, -2.5 or 3/4` };
  const [, sign, whole, places = '', exponent = '0'] = decimal;
  const power = Number(exponent) - places.length;
  if (Math.max((whole + places).length + Math.max(power, 0), -power) > MAX_DIGITS) return tooLong;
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

/** One exact number as a person types it. `name` starts the error message, as in "The sum". */
export function parseNumber(text: string, name: string): Fraction {
  const token = plainCharacters(text).trim().replace(/\s+/g, ' ');
  const value = readNumber(
    token,
    commaRole([token], () => name),
  );
  if (typeof value === 'object' && 'problem' in value) throw new InputError(`${name} ${value.problem}.`);
  return new Fraction(value);
}

export function parseInteger(text: string, name: string): bigint {
  const value = /\p{Nd}/u.test(text) ? parseNumber(text, name) : undefined;
  if (value?.d !== 1n) throw new InputError(`${name} must be a whole number, and ${quote(text)} is not.`);
  return value.s * value.n;
}
