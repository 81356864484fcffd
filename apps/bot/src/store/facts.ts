// Questions, puzzles, boards, sittings and the reasons for a pause are stored as JSON with a version.
// A row without one holds English text, and is read as facts that show that text as it is.

import type { DailyPuzzle, RoundQuestion } from '@magic-square/core/play';

const VERSION = 2;

/** `T` with a sentence where each of these fields now has facts. */
type InEnglish<T, Fields> = Omit<T, keyof Fields> & Fields;

const verbatim = (text: string) => ({ code: 'verbatim', text }) as const;

export function encode(facts: object): string {
  return JSON.stringify({ version: VERSION, ...facts });
}

/** What only ever had the present form. */
export const decodeFacts = <Facts>(json: string) => decode<Facts, Facts>(json, (facts) => facts);

function decode<Facts, Old>(json: string, upgrade: (old: Old) => Facts): Facts {
  const { version, ...stored } = JSON.parse(json);
  return version === VERSION ? stored : upgrade(stored);
}

type EnglishQuestion = InEnglish<
  RoundQuestion,
  { prompt: string; options: string[]; answer: string; working: string }
>;

export function decodeQuestion(json: string): RoundQuestion {
  return decode(json, ({ prompt, options, answer, working, ...rest }: EnglishQuestion) => ({
    ...rest,
    prompt: verbatim(prompt),
    options: options.map(verbatim),
    answer: verbatim(answer),
    working: [verbatim(working)],
  }));
}

type EnglishPuzzle = InEnglish<DailyPuzzle, { hints: { text: string; cell: number | null }[] }>;

export function decodePuzzle(json: string): DailyPuzzle {
  return decode(json, ({ hints, ...rest }: EnglishPuzzle) => ({
    ...rest,
    hints: hints.map(({ text, cell }) => ({ fact: verbatim(text), cell })),
  }));
}

export type PauseReason = 'turned-off' | 'channel-deleted' | 'not-allowed' | 'thread-closed';

const ENGLISH_PAUSES: Record<string, PauseReason> = {
  'it was turned off': 'turned-off',
  'its channel was deleted': 'channel-deleted',
  'I may no longer post in its channel': 'not-allowed',
};

export function decodePause(stored: string): PauseReason {
  return ENGLISH_PAUSES[stored] ?? JSON.parse(stored).reason;
}
