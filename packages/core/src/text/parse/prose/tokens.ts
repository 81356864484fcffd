// The first step in reading words: each sentence becomes tokens, in the language that knows most of it.

import type { Cue, WordMeaning } from '@magic-square/words/lexicons';
import type Fraction from 'fraction.js';
import type { Expression } from '../../../expression.js';
import { readExpression } from '../algebra.js';
import { withoutAccents } from '../characters.js';
import { CHOICES } from '../choices.js';
import { numberIn } from '../number.js';
import { allDictionaries, type Dictionary } from './dictionary.js';

/** What only figures and signs mean, and what `phrases.ts` makes of several tokens. */
type OtherMeaning =
  | `${'number' | 'formula' | 'choices' | 'ordinal' | 'initial' | 'name' | 'comma' | 'colon' | 'equals' | 'dash' | 'slash'}`
  | `${'ellipsis' | 'gap' | 'query' | 'title' | 'named' | 'size' | 'otherSize' | 'range' | 'list' | 'series' | 'count' | 'lineful' | 'lines'}`
  | `${'index' | 'which' | 'everyGrid' | 'stride' | 'origin' | 'factor' | 'scored' | 'numbered'}`;

export type Meaning = WordMeaning | Cue | OtherMeaning;

/** An unknown word has no meanings. */
export interface Token {
  readonly meanings: readonly Meaning[];
  readonly start: number;
  readonly end: number;
  readonly values: readonly Fraction[];
  /** Of a number: in figures, as it was written. */
  readonly figures?: string | undefined;
  readonly expression?: Expression | undefined;
}

/** What the square says about how to read the words round it. */
export interface Surroundings {
  readonly n: number;
  readonly blanks: number;
  readonly letters: readonly string[];
  readonly unit?: string | undefined;
  readonly isWhole?: boolean;
}

export const means = (token: Token | undefined, ...meanings: readonly Meaning[]) =>
  meanings.some((meaning) => token?.meanings.includes(meaning));

/** The Chinese for "and" is also that for "sum", so alone it is not sure to be either. */
export const isAddition = (token: Token) =>
  means(token, 'sum', 'total', 'grand', 'plus') && !means(token, 'and');

const SIGNS: readonly (readonly [RegExp, ...Meaning[]])[] = [
  [/\n/y, 'filler', 'so'],
  [/ +/y, 'filler', 'joint'],
  [
    /\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m\b)?|\d{1,4}([/.-])\d{1,2}\1\d{2,4}\b|20[0-3]\d(?= ?[·•春秋])|"method": ?"[\w-]+"/y,
    'filler',
  ],
  [/\.{2,}|…+/y, 'ellipsis'],
  [/,/y, 'comma', 'joint'],
  [/(?<=\b[a-z] ?)·(?= ?[a-z]\b)/y, 'other'],
  [/[;|·]/y, 'comma', 'so'],
  [/:/y, 'colon', 'joint'],
  [/[=-]>|→/y, 'colon', 'joint', 'prompt'],
  [/=+/y, 'equals'],
  [/-+(?= )/y, 'dash', 'colon', 'joint'],
  [/-+|~/y, 'dash'],
  [/[()【】[\]]/y, 'filler', 'joint'],
  [/[?吗]+/y, 'query', 'filler'],
  [/_+/y, 'gap', 'filler'],
  [/&/y, 'and', 'joint'],
  [/\+/y, 'plus'],
  [/\//y, 'slash'],
  [/×/y, 'by', 'other'],
  [/\*/y, 'by', 'filler'],
  [/[<>≤≥≠≈±√^²³%÷π\ufffd]|!=/y, 'other'],
];

/** A comma is part of a number only where it cannot be parting a list. */
const FIGURES = new RegExp(
  String.raw`(?:(?<![a-z\d)-])[+-])?\p{Sc}?(?:${[
    String.raw`(?<!\d, ?[+-]?)(?:[1-9]\d{0,2}(?:,\d{3}){1,2}(?:\.\d+)?|\d+,\d{1,2})(?!\d|, ?[+-]?\d)`,
    String.raw`(?:\d+ )?\d+/\d+|\d* ?[¼-¾⅐-⅞]|\d+(?:\.\d+)?|(?<![\p{L}\d.])\.\d+`,
  ].join('|')})`,
  'uy',
);

/** A line that stops in mid-sentence goes on in the next. A heading does not go on in the "1." of a list. */
const WRAP =
  /(?<=[\p{Ll},])[ \t]*\n(?=\p{Ll}{2})|(?<=[\p{Ll}\p{sc=Han}:=,])[ \t\f]*\n[\s\f]{0,9}(?=[-{]?\d)(?!\d\)|1\.\s|(?<=\n *\n *)\d\. \p{L})/gu;
const SENTENCE =
  /(?:[^\n\f。!?.,]|,(?!")|!=|\.(?=[\w.])|(?<=\.|^ *\d{1,3})\.|\.(?=[º°ª])|(?<=\b(?:no|p|pg|pag|ex|ej|q))\.(?= ?\d))+[?]*/gmu;
const BULLET =
  /(?:#\d+\b|\(?(?:\d{1,3}[a-z]?|[a-h])\)|(?:\d{1,3}|[一二三四五六七八九十])(?:\.(?=[ (]|$|\p{sc=Han})|,(?=\p{sc=Han})))/uy;
const CHAT_HEADER =
  /^\[[\d/., :-]*\d:\d\d(?::\d\d)? ?(?:[ap]m)?\][^:\n]{0,32}:?|^.{1,32}? - (?:\w+ \w+ |[\d/.-]{6,10},? )?\d{1,2}:\d\d ?(?:[ap]m)?$/gm;

const NAME = /[a-z]+(?:['’]s)?|../uy;

const spaces = ({ length }: string) => ' '.repeat(length);

/** The tokens of each sentence. Their places are those in `text`. */
export function sentencesOf(
  text: string,
  surroundings: Surroundings,
  dictionaries = allDictionaries(),
): Token[][] {
  const plain = text
    .replace(/[A-Z\u00c0-\u024f]/g, (letter) => withoutAccents(letter).toLowerCase()[0])
    .replace(CHAT_HEADER, spaces)
    .replace(/(?<=[a-z])_(?=[a-z])/g, ' ');
  const wraps = new Set(Array.from(text.matchAll(WRAP), (match) => match.index + match[0].indexOf('\n')));
  const unwrapped = plain.replace(/\n\s*/g, (gap, at) => (wraps.has(at) ? spaces(gap) : gap));
  const formula = formulaPattern(surroundings.letters);
  return Array.from(unwrapped.matchAll(SENTENCE), ({ 0: written, index }) => {
    const sentence = written.replace(/ /g, (space, at) => (wraps.has(index + at) ? '\n' : space));
    const isName = (at: number) =>
      /^(?:\p{Lu}\p{Ll}|小\p{sc=Han}|(\p{sc=Han})\1)/u.test(text.slice(index + at, index + at + 2));
    const unknowns = (tokens: Token[]) =>
      tokens.filter(({ meanings }) => meanings.length === 0 || meanings[0] === 'name').length;
    return dictionaries
      .map((dictionary) => tokensIn(sentence, { ...surroundings, dictionary, formula, isName }))
      .reduce((best, tokens) => (unknowns(tokens) < unknowns(best) ? tokens : best))
      .map((token) => ({ ...token, start: token.start + index, end: token.end + index }));
  });
}

export const NO_SQUARE: Surroundings = { n: 0, blanks: 0, letters: [] };

/** The tokens of a short text that has no square to go by. */
export const wordsOf = (text: string) => sentencesOf(text, NO_SQUARE).flat();

interface Reading extends Surroundings {
  /** Whether the word here is written as a person's name would be. */
  isName(at: number): boolean;
  readonly dictionary: Dictionary;
  readonly formula: RegExp | undefined;
}

function formulaPattern(letters: readonly string[]): RegExp | undefined {
  const term = String.raw`(?:\d+(?:\.\d+)?|[${letters.join('').toLowerCase()}]|\([^()]{1,40}\)){1,9}`;
  return letters.length > 0
    ? new RegExp(`-?${term}(?: ?[-+*×/÷] ?${term}){0,20}(?![a-z\\d'’])`, 'uy')
    : undefined;
}

function matchAt(pattern: RegExp | undefined, text: string, at: number): string {
  if (pattern) pattern.lastIndex = at;
  return pattern?.exec(text)?.[0] ?? '';
}

/** Between Chinese characters a space does the work of a comma, and so is a token. */
const SPACE = /(?:(?<!\p{sc=Han})|(?! +\p{sc=Han}))[^\S\n]*/uy;

function tokensIn(sentence: string, reading: Reading): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; ; at = tokens[tokens.length - 1].end) {
    at += matchAt(SPACE, sentence, at).length;
    if (at >= sentence.length) return tokens;
    const { length, ...token } = tokenAt(sentence, at, tokens.at(-1), reading);
    tokens.push({ values: [], ...token, start: at, end: at + length });
  }
}

type Found = Partial<Token> & Pick<Token, 'meanings'> & { readonly length: number };

function tokenAt(text: string, at: number, before: Token | undefined, reading: Reading): Found {
  const { dictionary, letters, unit } = reading;
  const starting = (pattern: RegExp | undefined) => matchAt(pattern, text, at);
  const plainly = ({ length }: string, ...meanings: Meaning[]) => ({ length, meanings });
  if (starting(CHOICES)) return plainly(starting(CHOICES), 'choices', 'so');
  if ((!before || means(before, 'title')) && starting(BULLET)) return plainly(starting(BULLET), 'title');

  const word = text[at] === ' ' ? undefined : dictionary.wordAt(text, at);
  const wordLength = word ? word.end - at : 0;
  const algebra = starting(reading.formula);
  const asInGrid = (letter: string) => letters.find((each) => each.toLowerCase() === letter) ?? '!';
  const expression = algebra.length >= wordLength && readExpression(algebra.replace(/\p{L}/gu, asInGrid));
  if (expression)
    return {
      ...plainly(algebra, 'formula', ...(/^[aeiouy]$/.test(algebra) && word ? word.meanings : [])),
      expression,
    };

  const [sign, ...signMeanings] = SIGNS.find(([pattern]) => starting(pattern)) ?? [];
  const figures = starting(FIGURES);
  const digits = starting(/n(?:²|\^2|\*n)/y);
  if (digits) return numberFrom(digits, `${reading.n ** 2}`);
  const ordinal = starting(/\d+(?:\.?[º°ª]|(?:st|nd|rd|th|er|[rdt]?o)\b)/y);
  if (ordinal && unit !== '°')
    return { ...numberFrom(ordinal, `${Number.parseInt(ordinal, 10)}`), meanings: ['ordinal'] };
  if (figures.length >= wordLength && figures.length > starting(sign).length) {
    const [currency = unit] = figures.match(/\p{Sc}/u) ?? [];
    const isDoubtful = dictionary.hasDoubtfulThousands && /^\D*[1-9]\d{0,2}[.,]\d{3}$/.test(figures);
    // Beside whole numbers with no sign, £1.20 may be 120.
    const isOtherUnit = unit ? currency !== unit : currency && reading.isWhole && figures.includes('.');
    if (isDoubtful || isOtherUnit) return plainly(figures, 'other');
    return numberFrom(figures, figures.replace(/[\p{Sc}+]|,(?=\d{3})/gu, ''));
  }
  if (
    unit &&
    means(before, 'number') &&
    text.startsWith(unit.toLowerCase(), at) &&
    starting(/[a-z]+|./y).length === unit.length
  )
    return plainly(unit, 'filler');
  if (word?.figures) return numberFrom(text.slice(at, word.end), word.figures);
  if (sign && !word) return plainly(starting(sign), ...signMeanings);

  const written = word ? text.slice(at, word.end) : starting(/[a-z]+(?:['’][a-z]+)?|./suy);
  const meanings: Meaning[] = [...(word?.meanings ?? [])];
  if (!word && reading.isName(at)) return plainly(starting(NAME), 'name');
  if (/^[a-h]$/.test(written)) meanings.push('initial');
  // A product of letters, such as xy, is more than the solver can use.
  if (!word && algebra) meanings.push('other');
  return plainly(
    written,
    ...(meanings.length > 0 || /[\p{L}\p{N}\p{Sm}]/u.test(written) ? meanings : (['filler'] as const)),
  );
}

function numberFrom({ length }: string, figures: string): Found {
  const value = numberIn(figures);
  return value ? { length, meanings: ['number'], values: [value], figures } : { length, meanings: ['other'] };
}
