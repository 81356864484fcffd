import type { Offset } from '@magic-square/words';
import { englishNumeral, moveWords } from '@magic-square/words/input';
import { Mistake } from '../../errors.js';
import { plainCharacters } from './characters.js';
import { inEnglish } from './gloss.js';

const PAIR = /^[([]? ?([+-]?\d{1,9})(?: ?[,;] ?| )([+-]?\d{1,9}) ?[)\]]?$/;
const LONGEST = 100;

/** Reads "up 1, right 1", "2 down and 1 left", "up-right", or rows down and columns right as "-1,1". */
export function parseMove(text: string): Offset {
  const { headings, moveFiller, moveJoint } = moveWords;
  const [, spelledValue] = englishNumeral;
  const refusal = new Mistake({ code: 'not-a-move', text });
  const plain = inEnglish(plainCharacters(text.slice(0, LONGEST)).trim().replace(/\s+/g, ' '), 'place');
  const pair = PAIR.exec(plain);
  if (pair) return [Number(pair[1]) || 0, Number(pair[2]) || 0];
  // "Up -1" could mean either way.
  if (text.length > LONGEST || /(?<!\p{L})-\d|\d\.\d/u.test(plain)) throw refusal;

  const words = new RegExp(
    [...headings.map(([word]) => word.source), '\\d+', '[\\p{L}\\p{So}]+'].join('|'),
    'giu',
  );
  const legs: (number | undefined)[] = [undefined, undefined];
  for (const clause of plain.split(moveJoint)) {
    const tokens = (clause.match(words) ?? []).filter((word) => !moveFiller.test(word));
    const ways = tokens.map((word) => headings.find(([heading]) => word.match(heading)?.[0] === word)?.[1]);
    const countsLead = !ways[0];
    for (const [i, way] of ways.entries()) {
      const beside = countsLead === Boolean(way) ? i - 1 : i + 1;
      const countAt = (at: number) =>
        /^\d/.test(tokens[at] ?? '')
          ? Number(tokens[at])
          : Number(spelledValue(tokens[at] ?? '')) || undefined;
      if (!way) {
        if (countAt(i) === undefined || !ways[beside]) throw refusal;
        continue;
      }
      const axis = way[0] === 0 ? 1 : 0;
      if (legs[axis] !== undefined) throw refusal;
      legs[axis] = way[axis] * (countAt(beside) ?? 1) || 0;
    }
  }
  if (legs.every((leg) => leg === undefined)) throw refusal;
  return [legs[0] ?? 0, legs[1] ?? 0];
}
