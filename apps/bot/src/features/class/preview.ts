// What a teacher sees before homework is posted.

import { askedIn, homeworkExercise, warningsOn } from '@magic-square/core/play';
import { range } from '@magic-square/core/square';
import type { Words } from '@magic-square/words';
import { button, codeBlock, lines, literal, MAX_CONTENT, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import type { Assignment } from '../../store/classes.js';
import { localTime, timeText } from '../local-time.js';
import { alignedRows } from '../text-grid.js';
import { zoneText } from '../zones.js';
import { askedText } from './asked-text.js';
import { courseOf, headOf, listed } from './assignment-views.js';
import { postId } from './ids.js';
import type { Vetted } from './vetting.js';

interface Drafting {
  readonly vetted: readonly Vetted[] | undefined;
  readonly isZoneGuessed: boolean;
  /** For an example, where each pupil gets questions of their own. */
  readonly sampleSeed: number;
}

interface Previewed {
  readonly number: number;
  readonly prompt: string;
  readonly warnings: readonly string[];
  readonly grid: string | undefined;
  readonly answer: string | undefined;
}

/** What is kept free in a message for notes on its files. */
const ROOM_FOR_NOTES = 300;

function warningsAbout({ puzzle, areNumbersAssumed, doubts }: Vetted, words: Words): string[] {
  const { assumed, unseen } = words.bot.classroom.preview;
  const notUnderstood = doubts.unused.map(({ text }) => text.replace(/[.。]$/, '')).join(' … ');
  return [
    ...(areNumbersAssumed && doubts.status !== 'unique' ? [assumed(puzzle.clues.length ** 2)] : []),
    // Its sentence on unused words speaks of an answer, and a preview is none.
    ...warningsOn({ ...doubts, unused: [] }, words),
    ...(notUnderstood ? [unseen(notUnderstood)] : []),
  ];
}

function previewed(
  draft: Assignment,
  { vetted, sampleSeed }: Drafting,
  number: number,
  words: Words,
): Previewed {
  const { skill, homework } = courseOf(draft);
  const exercise = homeworkExercise(skill, homework, draft.seed ?? sampleSeed, number);
  const { prompt = '', rows, answer } = askedText(askedIn(exercise), words);
  const square = vetted?.[number - 1];
  return {
    number,
    prompt,
    warnings: square ? warningsAbout(square, words) : [],
    grid: rows.length > 0 ? alignedRows(rows) : undefined,
    answer,
  };
}

const inMessage = ({ number, prompt, warnings, grid }: Previewed) =>
  lines(
    `${number}. ${literal(prompt)}`,
    ...warnings.map((each) => `⚠️ ${literal(each)}`),
    grid && codeBlock(grid),
  );

const inFile = ({ number, prompt, warnings, grid, answer }: Previewed, words: Words) =>
  lines(`${number}. ${prompt}`, ...warnings, grid, answer && words.bot.classroom.preview.answer(answer));

export function previewView(draft: Assignment, drafting: Drafting, words: Words): View {
  const { preview, readInUtc } = words.bot.classroom;
  const isShared = draft.seed !== null || draft.squares !== undefined;
  const questions = range(isShared ? draft.questions : 1).map((i) =>
    previewed(draft, drafting, i + 1, words),
  );
  const warned = questions.filter(({ warnings }) => warnings.length > 0);
  const zone = draft.zone ?? 'UTC';
  const { date, minute } = localTime(draft.due_at, zone);
  const head = lines(
    preview.heading,
    headOf(listed(draft), words),
    subtext(preview.inZone(date, timeText(minute), literal(zoneText(zone)))),
    drafting.isZoneGuessed && readInUtc,
    warned.length > 1 && preview.warned(warned.map(({ number }) => number)),
    isShared ? preview.same : preview.own,
  );

  // A teacher should see how each of their own squares was read. If not all fit, those with a warning come first.
  const fits = (some: readonly Previewed[]) =>
    lines(head, ...some.map(inMessage)).length <= MAX_CONTENT - ROOM_FOR_NOTES;
  const wanted = draft.squares ? questions : questions.slice(0, 1);
  const shown = fits(wanted) ? wanted : [...(warned.length > 0 ? warned : wanted)];
  while (shown.length > 0 && !fits(shown)) shown.pop();

  // A walk has no answer to list.
  const hasFile = isShared && draft.skill !== 'build-it-yourself';
  const all = `${questions.map((each) => inFile(each, words)).join('\n\n')}\n`;
  return {
    offered: hasFile ? [() => ({ name: `${words.bot.files.questions}.txt`, data: Buffer.from(all) })] : [],
    show: ({ files, notes }) => ({
      content: lines(
        head,
        ...shown.map(inMessage),
        files.length > 0 && preview.allInFile,
        ...(hasFile ? notes.map(subtext) : []),
      ),
      files,
      rows: [[button(preview.post, postId.encode({ assignment: draft.id }), { primary: true })]],
    }),
  };
}
