// What is said of a half-filled square when its solution is not shown.

import { type Ladder, rungOf } from '@magic-square/core/play';
import { type Outcome, progressText, solvedFor } from '@magic-square/core/solve';
import { ignoredText } from '@magic-square/core/understood';
import { say, type Words } from '@magic-square/words';
import { clip, lines, literal, subtext } from '../../discord/message.js';
import type { Policy } from './policy.js';
import type { Said } from './several.js';
import { highestRung } from './showing.js';

function withReading(lead: string, more: readonly string[], outcome: Outcome, words: Words): Said {
  const { overruled } = outcome.question;
  const understood = clip(solvedFor(outcome, words, true), 220);
  const notes = [
    ...ignoredText(outcome.unused, words),
    ...overruled.map((note) => say(words.solvingNotes, note)),
  ];
  return {
    text: lines(lead, ...more.map(literal), subtext(literal(understood)), ...notes.map(literal)),
    plain: lines(lead.replaceAll('**', ''), ...more, understood, ...notes),
  };
}

export function progressSaid(outcome: Outcome, words: Words, outOfTime: () => boolean): Said {
  const [verdict = '', ...more] = progressText(outcome, words, outOfTime).map((line) => clip(line, 350));
  // The verdict has spoken of any demand that is not met.
  return withReading(`**${verdict}**`, more, { ...outcome, unused: outcome.question.unused }, words);
}

export function hintSaid(
  outcome: Outcome,
  ladder: Ladder | undefined,
  { rung, policy }: { readonly rung: number; readonly policy: Policy },
  words: Words,
  outOfTime: () => boolean,
): Said {
  const { hint, noHintInTime, nothingToFill } = words.bot.solve;
  if (outcome.status === 'impossible') return progressSaid(outcome, words, outOfTime);
  const advice = ladder && rungOf(ladder, rung, highestRung(policy)).map((fact) => say(words.hints, fact));
  const otherwise = outcome.status === 'gave-up' ? noHintInTime : nothingToFill;
  return withReading(advice ? hint(clip(lines(...advice), 800)) : otherwise, [], outcome, words);
}
