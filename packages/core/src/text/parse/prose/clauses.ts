// The third step: a sentence is cut into clauses. One counts only if a rule accounts for every token in it.

import type { Offer } from '../../../question.js';
import { withDoubtsJoined } from './doubts.js';
import { asksForHint } from './hint-request.js';
import { isTelling, offerIn } from './leftovers.js';
import { withPhrases } from './phrases.js';
import { isJoint, type Piece, piecesOf, saysAnything } from './pieces.js';
import type { Statement } from './rule.js';
import { means, type Surroundings, sentencesOf, type Token } from './tokens.js';

/** Without a statement it was not understood, and is to be quoted. */
export interface Clause {
  readonly text: string;
  readonly start: number;
  readonly statement?: Statement | undefined;
  /** What it may have meant. */
  readonly offer?: Offer | undefined;
  /** The square that its sentence speaks of: every one, one by its place from 1, or one by its title. */
  readonly about?: 'all' | number | { readonly title: string } | undefined;
}

export interface Prose {
  readonly titles: readonly { readonly text: string; readonly start: number }[];
  readonly clauses: readonly Clause[];
  readonly wantsHint: boolean;
}

/** More is not looked into. It is quoted if it holds a number. */
export const LONGEST_PROSE = 10_000;

export function readProse(written: string, surroundings: Surroundings, longest = LONGEST_PROSE): Prose {
  // A cut in mid-sentence could change what the sentence says.
  const length =
    written.length <= longest
      ? longest
      : Math.max(...['\n', '。'].map((end) => written.lastIndexOf(end, longest) + 1));
  const text = written.slice(0, length);
  const spanOf = (tokens: readonly Token[]) => ({
    text: text
      .slice(tokens[0].start, tokens[tokens.length - 1].end)
      .replace(/\s+/g, ' ')
      .trim(),
    start: tokens[0].start,
  });
  const stopAfter = (tokens: readonly Token[]) =>
    /^[.!。]?/.exec(text[tokens[tokens.length - 1].end] ?? '')?.[0];
  const [titles, clauses]: [Prose['titles'][number][], Clause[]] = [[], []];
  let previous: Piece | undefined;
  const sentences = /[\p{L}\p{N}\p{So}\p{Sm}]/u.test(text) ? sentencesOf(text, surroundings) : [];
  for (const words of sentences) {
    const sentence = withPhrases(words, surroundings);
    const isLoneLetter =
      means(sentence[0], 'initial') &&
      !means(sentence[0], 'formula') &&
      sentence.slice(1).every((token) => means(token, 'colon'));
    const heading = isLoneLetter ? sentence : headingOf(sentence);
    titles.push(
      ...heading
        .filter((token) => means(token, 'title', 'caption', ...(isLoneLetter ? (['initial'] as const) : [])))
        .map((token) => spanOf([token])),
    );
    const pieces = piecesOf(sentence.slice(heading.length), surroundings, text);
    const subject = heading.findLast((token) => means(token, 'named'));
    let about: Clause['about'] = subject && { title: spanOf([subject]).text };
    for (const { tokens, statement } of withDoubtsJoined(pieces, previous)) {
      const named = tokens.find((token) => means(token, 'which', 'title', 'grids', 'everyGrid'));
      if (named)
        about = means(named, 'which')
          ? Number(named.values[0])
          : means(named, 'title')
            ? { title: spanOf([named]).text }
            : 'all';
      const quoted = tokens.slice(
        tokens.findIndex(
          (token) =>
            !isJoint(token) ||
            means(token, 'use', 'not', 'ignore', 'terms', 'distinct', 'choices', 'with', 'makes'),
        ),
      );
      if (statement ? saysAnything({ tokens, statement }) : isTelling(tokens))
        clauses.push({
          ...spanOf(quoted),
          text: spanOf(quoted).text + stopAfter(quoted),
          statement,
          about,
          offer: offerIn(tokens, surroundings.n),
        });
    }
    previous = pieces.at(-1) ?? previous;
  }
  const rest = written.slice(length);
  return {
    titles,
    wantsHint: sentences.some(asksForHint),
    clauses: /\d/.test(rest) ? [...clauses, { text: rest.slice(0, 200).trim(), start: length }] : clauses,
  };
}

/** The titles that a sentence starts with. Words such as "expected" are titles only when there is nothing else. */
function headingOf(sentence: readonly Token[]): readonly Token[] {
  const isSpacer = (token: Token) =>
    means(token, 'comma', 'colon', 'dash', 'example') ||
    (means(token, 'filler') && token.meanings.length < 3);
  if (sentence.every((token) => means(token, 'caption', 'title') || isSpacer(token))) return sentence;
  const run = sentence.slice(
    0,
    sentence.findIndex((token) => !means(token, 'title') && !isSpacer(token)),
  );
  const last = run.findLastIndex(
    (token, i) => means(token, 'title') || (means(token, 'example') && means(run[i + 1], 'colon')),
  );
  return run.slice(0, last + 1);
}
