// The second step: runs of tokens that say one thing, such as "from 1 to 9" or "question 3", become one token.

import Fraction from 'fraction.js';
import { combined, constantOf } from '../../../expression.js';
import { matchesOf } from './pattern.js';
import { type Meaning, means, NO_SQUARE, type Surroundings, sentencesOf, type Token } from './tokens.js';

interface Phrase {
  readonly patterns: readonly string[];
  /** What the tokens become, or only the marked one if there is such. By default it keeps all their values. */
  becomes(run: Run): readonly Meaning[] | (Partial<Token> & Pick<Token, 'meanings'>) | false | undefined;
}

interface Run extends Surroundings {
  readonly tokens: readonly Token[];
  readonly values: readonly Fraction[];
  /** A few tokens on either side. */
  readonly before: readonly Token[];
  readonly after: readonly Token[];
  has(...meanings: Meaning[]): boolean;
}

const LINE_KINDS = ['row', 'column', 'diagonal', 'line'] as const;
const LINE = LINE_KINDS.join('|');
const LINE_LEAD = '(each|all|count|measure|of)*';
export const KIND = 'odd|even|prime|whole|positive|consecutive|distinct';

const numberWorth = (value: Fraction, figures = value.toFraction()) =>
  ({ meanings: ['number'], values: [value], figures }) as const;

const sizeOf = ({ values, n }: Run) =>
  values.every((value) => value.equals(values[0])) &&
  (values[0].equals(n) ? ['size' as const] : ['otherSize' as const]);

/** Each is applied to the result of those before it. */
const PHRASES: Record<string, Phrase> = {
  person: {
    patterns: ['@name acts|grid'],
    becomes: ({ after }) => !means(after[0], 'sum', 'total') && ['filler'],
  },
  fraction: {
    patterns: ['number parts number'],
    becomes: ({ values: [below, above] }) => below.n > 0n && numberWorth(above.div(below)),
  },
  negative: {
    patterns: ['minus number'],
    becomes: ({ tokens, values }) =>
      values[0].s > 0n && numberWorth(values[0].neg(), `-${tokens.at(-1)?.figures}`),
  },
  dimensions: {
    patterns: ['number dash? by dash? number', 'number row (comma|and|by)? number column'],
    becomes: (run) => !means(run.before.at(-1), 'nth') && sizeOf(run),
  },
  stride: {
    patterns: ['step (of|is|colon)? number', 'of number in number'],
    becomes: ({ values, has }) => (has('step') || values[0].equals(values[1])) && ['stride'],
  },
  range: {
    patterns: ['from? number to|dash number', 'between number and|to number'],
    becomes: () => ['range'],
  },
  ordinal: { patterns: ['nth number|range measure?'], becomes: () => ['ordinal'] },
  order: {
    patterns: ['order (of|is|colon|equals)? number', 'number order'],
    becomes: (run) => !run.has('formula') && sizeOf(run),
  },
  factor: {
    patterns: ['multiples positive? of number|range', 'number multiples'],
    becomes: ({ has, after }) =>
      has('range') ? ['factor', 'range'] : (has('of') || !means(after[0], 'of')) && ['factor'],
  },
  origin: {
    patterns: [
      'starting (in|with|from)? number',
      'from|with? number starting',
      '(of that)? least (of|that|numbers|grids)* is number',
    ],
    becomes: () => ['origin'],
  },
  /** "The nine cells" and "both of the 2 diagonals" are true of any such square. */
  count: {
    patterns: [
      `@number measure? (${KIND}|first|blanks)* numbers|cells|blanks|sum|product|factor|fractions|${KIND}|${LINE}`,
    ],
    becomes({ tokens, values: [count], n, blanks, has }) {
      const counted = tokens[tokens.length - 1];
      const isLine = means(counted, ...LINE_KINDS);
      if (isLine && !has('plural', 'measure')) return false;
      const truths = !isLine
        ? means(counted, 'sum', 'product')
          ? [2 * n + 2]
          : [n, n * n, blanks]
        : means(counted, 'diagonal')
          ? [2]
          : means(counted, 'line')
            ? [2 * n + 2]
            : [n];
      if (!truths.some((truth) => count.equals(truth))) return false;
      return !isLine && count.equals(n) ? ['count', 'filler', 'lineful'] : ['count', 'filler'];
    },
  },
  scored: {
    patterns: ['number|range marks|points'],
    becomes: ({ has }) => (has('points') ? ['scored', 'points'] : ['scored']),
  },
  aside: {
    patterns: ['aside (colon|is|of)? number|range (slash|of number)?'],
    becomes: ({ before, has }) =>
      (has('colon') || before.length === 0 || (means(before.at(-1), 'in', 'comma') && !has('marks'))) && [
        'numbered',
      ],
  },
  /** One of several squares, by its place. */
  which: {
    patterns: ['first|second|third|ordinal grid|example'],
    becomes({ tokens: [place], has }) {
      const rank = (['first', 'second', 'third'] as const).findIndex((word) => means(place, word)) + 1;
      return !has('example') && { meanings: ['which'], values: rank ? [new Fraction(rank)] : place.values };
    },
  },
  title: {
    patterns: [
      'label|example (numbers|colon)? number|range initial? (and number)?',
      'ordinal|number of? label',
    ],
    becomes({ tokens, before, after, has }) {
      const startsList = means(after[0], 'comma') && means(after[1], 'number') && has('colon');
      // In English a number before a label counts the labels, or ends the sentence before.
      const leads = means(tokens[0], 'number') && (before.length > 0 || means(after[0], 'number'));
      return (
        !startsList &&
        !leads &&
        (has('example') ? ['title', 'example'] : has('grid') ? ['title', 'named'] : ['title'])
      );
    },
  },
  namedSquare: {
    patterns: ['grid|label number|initial'],
    becomes: ({ values: [number], before, after, has }) =>
      (number
        ? before.length === 0 || (number.d === 1n && number.n < 10n)
        : !after[0] || means(after[0], 'joint', 'has')) &&
      !(means(after[0], 'comma') && means(after[1], 'number')) &&
      !means(after[0], 'number') &&
      (has('grid') ? ['title', 'named'] : ['title']),
  },
  index: {
    patterns: ['row|column|line number', 'ordinal row|column'],
    becomes: ({ values: [index], n, has }) =>
      !has('plural') && index.lte(n) && ['index', has('column') ? 'column' : 'place'],
  },
  list: {
    patterns: ['number (comma? and? number)+'],
    becomes: ({ tokens: [{ figures }], values, n }) =>
      // A total may be written once for each line.
      values.length >= n && values.length <= 2 * n + 2 && values.every((value) => value.equals(values[0]))
        ? { meanings: ['list', 'number'], figures }
        : ['list'],
  },
  series: {
    patterns: [
      'list comma? ellipsis (comma? (and|to)? number|list)?',
      'number comma? ellipsis comma? number',
    ],
    becomes({ tokens: [first], values }) {
      if (!means(first, 'list')) return ['range'];
      const step = values[1].sub(values[0]);
      const [given, ending] = [first.values, values.slice(first.values.length)];
      const isEven = (some: readonly Fraction[]) =>
        some.every((value, i) => i === 0 || value.sub(some[i - 1]).equals(step));
      return (
        isEven(given) &&
        isEven(ending) && { meanings: ['series'], values: [values[0], step, ...ending.slice(-1)] }
      );
    },
  },
  lines: {
    patterns: [
      `only? ${LINE_LEAD} ${LINE} ((and|or|comma|slash|dash|in)* ${LINE_LEAD} ${LINE})* (of count numbers|cells)? only?`,
    ],
    becomes({ tokens, before, has }) {
      // In "without the diagonals, each row…" the comma ends a clause.
      if (has('index') || (has('comma') && before.some((token) => means(token, 'not', 'ignore'))))
        return false;
      const kinds = LINE_KINDS.filter((kind) => has(kind));
      const isEvery = has('each') || kinds.length > 1 || (has('line') && has('all'));
      const flags = (['plural', 'only'] as const).filter((flag) => has(flag));
      return [
        'lines',
        ...kinds,
        ...flags,
        ...(isEvery && !tokens.some((token) => means(token, 'or') && !has('each'))
          ? ['everyLine' as const]
          : []),
      ];
    },
  },
  /** "x plus y" */
  formula: {
    patterns: ['formula plus|minus formula|number'],
    becomes: ({ tokens: [first, ...rest], values, has }) =>
      first.expression && {
        meanings: ['formula'],
        expression: combined(
          first.expression,
          has('minus') ? -1 : 1,
          rest.at(-1)?.expression ?? constantOf(values[0]),
        ),
      },
  },
  everyGrid: {
    patterns: ['each|all (of|measure)* grid|grids'],
    becomes: ({ tokens }) => [...tokens[tokens.length - 1].meanings, 'everyGrid'],
  },
  anyValue: { patterns: ['in each|all (numbers|of)* formula (and formula)*'], becomes: () => ['filler'] },
  /** What follows "fill in the blanks" is not about the blanks alone. */
  filling: {
    patterns: ['task|use (in|all|each)* blanks (cells|numbers)?'],
    becomes: ({ tokens }) => tokens[0].meanings,
  },
};

/** No phrase but a list is longer. */
const MOST_TOKENS = 40;

function withPhrase(tokens: readonly Token[], name: string, surroundings: Surroundings): Token[] {
  const { patterns, becomes } = PHRASES[name];
  const result: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const limit = Math.min(tokens.length, name === 'list' ? Number.POSITIVE_INFINITY : at + MOST_TOKENS);
    const [phrase] = patterns
      .flatMap((pattern) => matchesOf(pattern, tokens, at, limit, 'phrase'))
      .slice(0, name === 'lines' ? undefined : 1)
      .flatMap(({ end, marked }) => {
        const run = tokens.slice(at, end);
        const values = run.flatMap((token) => token.values);
        const has = (...meanings: Meaning[]) => run.some((token) => means(token, ...meanings));
        const made = becomes({
          ...surroundings,
          tokens: run,
          values,
          before: result.slice(-3),
          after: tokens.slice(end, end + 2),
          has,
        });
        const last = marked.at(-1) ?? run[run.length - 1];
        return made
          ? [
              {
                values,
                ...('meanings' in made ? made : { meanings: made }),
                start: run[0].start,
                end: last.end,
              },
            ]
          : [];
      });
    result.push(phrase ?? tokens[at]);
    while (phrase && tokens[at].end < phrase.end) at++;
  }
  return result;
}

export function withPhrases(tokens: readonly Token[], surroundings: Surroundings): readonly Token[] {
  return Object.keys(PHRASES).reduce((soFar, name) => withPhrase(soFar, name, surroundings), tokens);
}

/** The phrases of a short text that has no square to go by. */
export const phrasesOf = (text: string) =>
  sentencesOf(text, NO_SQUARE).flatMap((sentence) => withPhrases(sentence, NO_SQUARE));
