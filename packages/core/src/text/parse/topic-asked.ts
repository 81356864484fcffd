// Which lesson answers a question such as "Why is 5 in the middle?". As with a condition, a rule must account for
// every word. The order of the words does not count, since each language has its own.

import { Mistake, resultOrMistake } from '../../errors.js';
import { magicConstant } from '../../square.js';
import type { Topic } from '../../topic.js';
import { withoutMarkup } from './markup/markup.js';
import { dictionariesWithCues } from './prose/dictionary.js';
import { withPhrases } from './prose/phrases.js';
import { type Meaning, means, NO_SQUARE, sentencesOf, type Token } from './prose/tokens.js';

interface TopicRule {
  readonly topic: Topic;
  /** For each list, the sentence has a word with one of its meanings. */
  readonly needs: readonly (readonly Meaning[])[];
  /** What else it may have, beyond what any question may. */
  readonly allows: readonly Meaning[];
  holds?(tokens: readonly Token[]): boolean;
}

const IN_ANY_QUESTION: readonly Meaning[] = [
  ...(['filler', 'chatter', 'why', 'how', 'trouble', 'find', 'task', 'solves', 'worksOut', 'title'] as const),
  ...(['is', 'has', 'makes', 'must', 'can', 'use', 'in', 'of', 'to', 'from', 'with', 'that'] as const),
  ...(['and', 'but', 'so', 'comma', 'colon', 'dash', 'equals', 'each', 'all', 'any', 'measure'] as const),
  ...(['grid', 'grids', 'nineCells', 'size', 'numbers', 'cells', 'range', 'whatIf'] as const),
];

const SUM: readonly Meaning[] = ['sum', 'total', 'constant'];
const OF_LINES: readonly Meaning[] = [...SUM, 'lines', 'everyLine', 'same', 'number'];
const OF_PLACES: readonly Meaning[] = [
  'number',
  'list',
  'corner',
  'sides',
  'not',
  'only',
  'odd',
  'even',
  'or',
];
const FINDS: readonly Meaning[] = ['find', 'worksOut'];
const ASKS: readonly Meaning[] = ['why', 'how', 'query', 'asks', 'find'];

const hasValue = (meaning: Meaning, values: readonly number[]) => (tokens: readonly Token[]) =>
  tokens.some((token) => means(token, meaning) && values.some((value) => token.values[0]?.equals(value)));

/** The first that fits counts, so the more particular come first. */
const RULES: Record<string, TopicRule> = {
  /** "How does the Siamese method work?" */
  walk: {
    topic: 'siamese',
    needs: [['siamese'], ASKS],
    allows: [...OF_LINES, 'walk', 'odd', 'even', 'only', 'otherSize', 'order'],
  },
  /** "Is it still magic if I turn it?" */
  turning: {
    topic: 'new-from-old',
    needs: [['turn'], ['still', 'grid', 'grids'], [...ASKS, 'whatIf']],
    allows: [...OF_LINES, 'or', 'fresh', 'otherSize'],
  },
  /** "What happens if I add 10 to every number?" */
  changing: {
    topic: 'new-from-old',
    needs: [['change'], ['each', 'all'], ['still'], [...ASKS, 'whatIf']],
    allows: [...OF_LINES, 'by', 'or', 'otherSize'],
  },
  /** "Why can you add the same number to each?" */
  mayChange: {
    topic: 'new-from-old',
    needs: [['can'], ['change'], ['each', 'all'], ['number', 'same'], ['why', 'query']],
    allows: ['by'],
  },
  /** "How do I make a new square from an old one?" */
  making: {
    topic: 'new-from-old',
    needs: [['how'], ['fresh'], ['grid', 'grids'], ['from', 'with', 'use', 'makes']],
    allows: ['number', 'otherSize'],
  },
  /** "Why is a corner the average of two sides?" */
  cornerTrick: {
    topic: 'tricks',
    needs: [['why'], ['corner'], ['average']],
    allows: [...OF_LINES, 'sides', 'between'],
  },
  /** "Why do the corners of a 4×4 add up to 34?" */
  blockTrick: {
    topic: 'tricks',
    needs: [['why'], ['corner', 'centre'], SUM, ['otherSize']],
    allows: OF_LINES,
    holds: hasValue('otherSize', [4]),
  },
  /** "Why is 5 in the middle?" */
  centre: {
    topic: 'centre',
    needs: [['why'], ['centre']],
    allows: [...OF_LINES, ...OF_PLACES, 'share', 'average', 'by'],
  },
  /** "Does 5 have to be in the middle?" */
  forcedCentre: {
    topic: 'centre',
    needs: [['must'], ['centre'], ['query']],
    allows: ['number'],
    holds: hasValue('number', [5]),
  },
  /** "How do I find the middle number?" */
  findingCentre: { topic: 'centre', needs: [['how'], FINDS, ['centre', 'corner']], allows: [] },
  /** "Why can't 9 go in a corner?" */
  corners: { topic: 'centre', needs: [['why'], ['corner', 'sides']], allows: OF_PLACES },
  /** "Are there any tricks?" */
  tricks: {
    topic: 'tricks',
    needs: [['trick'], [...ASKS, 'has', 'any', 'hard', 'grid', 'grids']],
    allows: ['blanks', 'otherSize'],
  },
  /** "How do you do the hard ones?" */
  hardOnes: {
    topic: 'tricks',
    needs: [['how'], ['solves'], ['hard']],
    allows: ['blanks', 'otherSize'],
  },
  /** "Why is the sum 15?" */
  sum: { topic: 'sum', needs: [['why'], SUM], allows: [...OF_LINES, 'share', 'by', 'otherSize'] },
  /** "How do you find the magic sum?" */
  findingSum: {
    topic: 'sum',
    needs: [['how'], FINDS, SUM],
    allows: [...OF_LINES, 'otherSize'],
  },
  /** "What is the formula for the magic number?" */
  formula: { topic: 'sum', needs: [['formulaFor'], SUM, ASKS], allows: ['lines', 'otherSize'] },
  /** "Why is it always 15?" */
  wellKnownSum: {
    topic: 'sum',
    needs: [['why']],
    allows: [...OF_LINES, 'otherSize'],
    holds: hasValue('number', [3, 4, 5].map(magicConstant)),
  },
};

/** A longer text, or one with more numbers, is homework whose square could not be read. */
const [LONGEST_TEXT, MOST_NUMBERS] = [400, 7];

const THREE_BY_THREE = { ...NO_SQUARE, n: 3 };

/** The lesson that answers the first such question in a text. Nothing, unless that is sure. */
export function topicAskedIn(text: string): Topic | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const plain = resultOrMistake(() => withoutMarkup(text.normalize()));
  if (plain instanceof Mistake) return undefined;
  const sentences = sentencesOf(plain, NO_SQUARE, dictionariesWithCues());
  if (sentences.flat().filter((token) => means(token, 'number', 'gap')).length > MOST_NUMBERS)
    return undefined;
  return sentences.map((words) => topicOf(withPhrases(words, THREE_BY_THREE))).find(Boolean);
}

/** The Chinese for "and" is also that for "sum". The Spanish for "because" is often typed for "why", but then comes first. */
function isAmbiguous(token: Token, at: number, tokens: readonly Token[]): boolean {
  if (means(token, 'and')) return means(token, 'sum');
  const opens = tokens.slice(0, at).every((before) => means(before, 'filler', 'comma', 'trouble', 'chatter'));
  return means(token, 'so') && means(token, 'why') && !opens;
}

function topicOf(tokens: readonly Token[]): Topic | undefined {
  const sure = tokens.filter((token, at) => !isAmbiguous(token, at, tokens));
  const has = (meanings: readonly Meaning[]) => sure.some((token) => means(token, ...meanings));
  // "How do I find the sum of this square?" lacks its square, and not a lesson.
  if (has(['theirs']) && !has(['why'])) return undefined;
  const fits = ({ needs, allows, holds = () => true }: TopicRule) => {
    const known = [...IN_ANY_QUESTION, ...needs.flat(), ...allows];
    return needs.every(has) && tokens.every((token) => means(token, ...known)) && holds(tokens);
  };
  return Object.values(RULES).find(fits)?.topic;
}
