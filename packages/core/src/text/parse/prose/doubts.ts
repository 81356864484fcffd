// A clause that a rule accounts for is still taken back if the unknown words beside it may change what it says.

import { isTelling } from './leftovers.js';
import { contentOf, isJoint, type Piece, saysAnything } from './pieces.js';
import type { Statement } from './rule.js';
import { isAddition, type Meaning, means, type Token } from './tokens.js';

const VERBS: readonly Meaning[] = [
  'is',
  'has',
  'makes',
  'must',
  'can',
  'needless',
  'ignore',
  'task',
  'check',
  'find',
  'use',
  'sum',
  'trouble',
  'report',
  'equals',
];

/** Words with no verb of their own may change the clause beside them: "the corners and…", "…, doubled". */
function isDangling({ tokens }: Piece): boolean {
  const content = contentOf(tokens);
  return means(content[0], 'or', 'plus', 'minus') || !content.some((token) => means(token, ...VERBS));
}

const startsWith = ({ tokens }: Piece, ...meanings: Meaning[]) =>
  tokens.slice(0, 2).some((token) => isJoint(token) && means(token, ...meanings));

/** Whether words that were not understood may govern the clause after them. */
function governs(words: Piece, clause: Piece): boolean {
  if (words.statement || startsWith(clause, 'so')) return false;
  // "I got 18, but it must be 15" tells of a try, and then of the question.
  if (isTelling(words.tokens))
    return !(
      words.tokens.some((token) => means(token, 'report')) &&
      clause.tokens.some((token) => means(token, 'must'))
    );
  // "…squares where the product is 216" may be any squares. One strange word is most often a name.
  const strange = words.tokens.filter((token) => token.meanings.length === 0 || means(token, 'name'));
  if (startsWith(clause, 'that', 'with'))
    return strange.length > 1 || isDangling(words) || words.tokens.some((token) => means(token, 'report'));
  const standsAlone =
    !startsWith(clause, 'and') &&
    clause.tokens.some((token) => means(token, 'everyLine', 'constant', 'use', 'has', 'formula', 'alike'));
  return (
    isDangling(words) &&
    !(standsAlone && !words.tokens.slice(0, 2).some((token) => means(token, 'in', 'not')))
  );
}

/** Whether such words may change the clause before them, as in "thirty and something". */
function qualifies(words: Piece, clause: Piece): boolean {
  if (saysAnything(words) || startsWith(words, 'so')) return false;
  const has = (...meanings: Meaning[]) => words.tokens.some((token) => means(token, ...meanings));
  // "It says 27, but that is the other paper's" takes it back. "…, but I got 18" does not.
  if (startsWith(words, 'but') && !has('report', 'trouble') && !(words.statement && has('task', 'find')))
    return true;
  if (words.statement) return false;
  const goesOn =
    startsWith(words, 'and') &&
    means(clause.tokens.at(-1), 'number') &&
    !means(contentOf(words.tokens)[0], ...VERBS, 'lines', 'place', 'numbers', 'not', 'each', 'all');
  // Several words that could be no condition are a remark of their own.
  const isRemark = words.tokens.length > 4 && !isTelling(words.tokens);
  return !isRemark && (goesOn || isDangling(words));
}

/** "The sum is 25, sorry, it should be 24" has a second number with no subject of its own. */
const mayCorrect = ({ tokens, statement }: Piece) =>
  !statement &&
  tokens.some((token) => means(token, 'number')) &&
  !tokens.some((token) => means(token, 'place', 'centre', 'index', 'formula', 'lines', 'numbers', 'report'));

/** After "add up the corners", a bare "the total is 20" is theirs. */
const leavesSubject = ({ tokens, statement }: Piece) =>
  tokens.some((token) =>
    statement ? isAddition(token) : means(token, 'plus', 'sum', 'place', 'lines', 'index', 'blanks'),
  ) && !tokens.some((token) => means(token, 'everyLine', 'same') || (means(token, 'number') && statement));

/** Takes back each clause that its neighbour puts in doubt, and joins the pieces that are not understood. */
export function withDoubtsJoined(all: readonly Piece[], previous: Piece | undefined): Piece[] {
  const pieces: Piece[] = [];
  // A joint that stands alone belongs to what follows it.
  const joints: Token[] = [];
  for (const { tokens, statement } of all) {
    const isEmpty = !statement && contentOf(tokens).length === 0;
    if (isEmpty) joints.push(...tokens);
    else pieces.push({ tokens: [...joints.splice(0), ...tokens], statement });
  }
  if (joints.some((token) => means(token, 'formula'))) pieces.push({ tokens: joints });
  const result: { tokens: Token[]; statement?: Statement | undefined }[] = [];
  let isElsewhere = false;
  for (const [i, piece] of pieces.entries()) {
    const [before, after] = [pieces[i - 1], pieces[i + 1]];
    const subject = before ?? previous;
    const has = (meaning: Meaning) => piece.tokens.some((token) => means(token, meaning));
    isElsewhere = has('elsewhere') || (isElsewhere && !has('must'));
    const isInDoubt =
      isElsewhere ||
      (before && governs(before, piece)) ||
      (after && qualifies(after, piece)) ||
      (piece.statement?.target && pieces.slice(i + 1, i + 4).some(mayCorrect)) ||
      (piece.statement?.isBare && subject && leavesSubject(subject));
    // A label is quoted with what it labels.
    const isLabel = after && !after.statement && means(after.tokens[0], 'colon');
    const isDenied =
      before &&
      !before.statement &&
      startsWith(piece, 'that') &&
      before.tokens.some((token) => means(token, 'not'));
    const statement = (saysAnything(piece) ? isInDoubt : isLabel || isDenied) ? undefined : piece.statement;
    const last = result.at(-1);
    if (!statement && last && !last.statement) last.tokens.push(...piece.tokens);
    else result.push({ tokens: [...piece.tokens], statement });
  }
  return result;
}
