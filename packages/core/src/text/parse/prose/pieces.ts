// Cuts a sentence at its joints, such as commas and "and", into the longest pieces that the rules account for.

import { ASKING_RULES } from './asking-rules.js';
import { HARMLESS_RULES } from './harmless-rules.js';
import { LINE_RULES } from './line-rules.js';
import { NUMBER_RULES } from './number-rules.js';
import { matchesOf } from './pattern.js';
import type { Matched, Statement } from './rule.js';
import { type Meaning, means, type Surroundings, type Token } from './tokens.js';

const RULES = Object.values({ ...ASKING_RULES, ...LINE_RULES, ...NUMBER_RULES, ...HARMLESS_RULES });

export interface Piece {
  readonly tokens: readonly Token[];
  readonly statement?: Statement | undefined;
}

/** In tokens and in joints. They keep the time in proportion to the text. */
const LONGEST_CLAUSE = 50;
const MOST_JOINTS = 9;

/** People also go on without a joint: "use 1 to 9 each row adds to 15". Both sides must then be understood. */
const OPENERS: readonly Meaning[] = [
  'use',
  'find',
  'task',
  'everyLine',
  'constant',
  'not',
  'ignore',
  'only',
  'trouble',
  'repeat',
  'diagonal',
];
export const isJoint = (token: Token | undefined) => !token || means(token, 'joint', 'so');
/** A joint that says nothing itself, unlike "without". */
const isMereJoint = (token: Token) =>
  isJoint(token) && !means(token, 'not', 'ignore', 'distinct', 'terms', 'choices');
export const contentOf = (tokens: readonly Token[]) =>
  tokens.filter((token) => !means(token, 'filler') && !isMereJoint(token));
export const saysAnything = ({ statement = {} }: Piece) => Object.keys(statement).length > 0;

/** Each way in which a rule's pattern fits from a token, the longest first. */
function candidatesFrom(tokens: readonly Token[], from: number) {
  const starts = isMereJoint(tokens[from]) ? [from, from + 1] : [from];
  let limit = from;
  for (let joints = 0; limit < Math.min(tokens.length, from + LONGEST_CLAUSE); limit++) {
    if (isJoint(tokens[limit]) && ++joints > MOST_JOINTS) break;
  }
  const pastFiller = (at: number): number =>
    at < limit && means(tokens[at], 'filler') && !isJoint(tokens[at]) ? pastFiller(at + 1) : at;
  return RULES.flatMap((rule) =>
    rule.patterns.flatMap((pattern) =>
      starts.flatMap((start) =>
        matchesOf(pattern, tokens, start, limit, 'clause').map(({ end, marked }) => ({
          rule,
          start,
          end: pastFiller(end),
          marked,
        })),
      ),
    ),
  )
    .filter(({ start, end }) => end > start && (isJoint(tokens[end]) || means(tokens[end], ...OPENERS)))
    .sort((a, b) => b.end - a.end);
}

/** What a rule may ask about the tokens that it matched. */
function factsOf(sentence: readonly Token[], start: number, end: number, { blanks }: Surroundings) {
  const tokens = sentence.slice(start, end);
  const before = sentence.slice(Math.max(0, start - LONGEST_CLAUSE), start);
  const present = new Set(tokens.flatMap((token) => token.meanings));
  const has: Matched['has'] = (...meanings) => meanings.some((meaning) => present.has(meaning));
  const count: Matched['count'] = (...meanings) => tokens.filter((token) => means(token, ...meanings)).length;
  // "What is x if the sum is 18?" asks about x, and states the sum.
  const isQuery = has('query') && !before.some((token) => means(token, 'find', 'task'));
  const isAsking =
    (blanks > 0 || !has('everyLine')) &&
    (isQuery || means(tokens[0], 'asks')) &&
    !has('task', 'can', 'must', 'find', 'use', 'makes', 'check');
  return { tokens, has, count, isAsking, isFirst: contentOf(before.slice(-9)).length === 0 };
}

/** From each joint, the longest clause that a rule accounts for, or else the words up to the next joint. */
export function piecesOf(tokens: readonly Token[], surroundings: Surroundings, text: string): Piece[] {
  const written = (token: Token) => text.slice(token.start, token.end);
  const known = new Map<number, Piece[] | undefined>();

  function understoodFrom(from: number): Piece[] | undefined {
    if (!known.has(from)) known.set(from, understand(from));
    return known.get(from);
  }

  function understand(from: number): Piece[] | undefined {
    for (const { rule, start, end, marked } of candidatesFrom(tokens, from)) {
      const statement = rule.says({
        ...surroundings,
        ...factsOf(tokens, start, end, surroundings),
        marked,
        written,
      });
      if (!statement) continue;
      const piece = { tokens: tokens.slice(from, end), statement };
      if (isJoint(tokens[end])) return [piece];
      const rest = saysAnything(piece) && understoodFrom(end);
      if (rest) return [piece, ...rest];
    }
    return undefined;
  }

  const pieces: Piece[] = [];
  for (let at = 0; at < tokens.length; ) {
    let joint = at + 1;
    while (!isJoint(tokens[joint])) joint++;
    for (const piece of understoodFrom(at) ?? [{ tokens: tokens.slice(at, joint) }]) {
      at += piece.tokens.length;
      pieces.push(piece);
    }
  }
  return pieces;
}
