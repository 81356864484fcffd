import { quote } from '../../notation.js';
import type { LineValue, Place, Side } from '../../nouns.js';
import { lineValue } from '../building.js';
import { cell, counted, or } from '../phrases.js';
import { difficulties, numberKinds } from '../playing.js';
import { privateOption } from './general.js';

const squareOptions = {
  method: 'How to build it (auto by default)',
  theme: 'The colours of the picture',
  start: "A walk's first cell as row,column, such as 1,3",
  step: "A walk's step, such as up 1, right 1",
  break: "A walk's move when the step is blocked, such as down 1",
  direction: 'Which way the horse steps',
  seed: 'Repeats a random square',
  private: privateOption,
};

export const magic = {
  command: (largest: number) => ({
    description: 'Build a magic square',
    options: {
      ...squareOptions,
      n: `The order: how many rows, from 1 to ${largest}`,
      format: 'A code block, a picture or a file',
      style: 'What the picture shows',
      count: 'How many different squares',
      sum: 'Distinct integers with this line sum',
    },
  }),
  heading: (n: number, title: string, lines: LineValue, seed: number | undefined) =>
    `**${n}×${n} ${title}** · ${lineValue(lines)}${seed === undefined ? '' : ` · seed ${seed}`}`,
  rule: (rule: string) => `${rule}.`,
  origin: (start: Place, direction: Side | undefined) =>
    `Start: ${cell(start)}${direction ? `, going ${direction}` : ''}`,
  heatMap:
    'The numbers are too many to show, so the picture is a heat map: its colours run from the least to the greatest.',
  allSums: (n: number, lines: LineValue) =>
    `All ${n} rows, ${n} columns and both diagonals ${lines.kind === 'sum' ? `sum to ${lines.value}` : `have the same ${lineValue(lines)}`}.`,
  sums: ({ rows, columns, diagonals }: Record<'rows' | 'columns' | 'diagonals', readonly string[]>) =>
    `Rows: ${rows.join(', ')}\nColumns: ${columns.join(', ')}\nDiagonals: ${diagonals.join(', ')}`,
  picture: (n: number, title: string, lines: LineValue, hasDigits: boolean) =>
    `${hasDigits ? 'A' : 'Heat map of a'} ${n} by ${n} ${title} magic square, ${lineValue(lines)}.`,
  cannotHold: (several: boolean) =>
    `A message cannot hold ${several ? 'these squares' : 'this square'} whole. Up to order 21, one square fits as text. For more, ask me in a DM.`,
  attached: 'Too long for a code block, so it is attached.',
  lastInFile: 'A message holds ten files, so the last square is in the text file only.',
  buttons: {
    text: 'Text',
    image: 'Image',
    showSums: 'Show sums',
    hideSums: 'Hide sums',
    another: 'Another',
    explain: 'Explain',
    showFailure: 'Show me where it fails',
    explainAt: (n: number) => `Explain at ${n}×${n}`,
  },
};

export const cube = {
  command: ({ min, max }: { min: number; max: number }) => ({
    description: 'Build a magic cube, layer by layer',
    options: {
      n: `The order, from ${min} to ${max}`,
      format: 'Code blocks, a picture or a file',
      theme: squareOptions.theme,
      private: privateOption,
    },
  }),
  heading: (n: number, sum: number) => `**${n}×${n}×${n} magic cube** · sum ${sum}`,
  rule: 'Every row, column and pillar, and the four diagonals through the middle, reach the sum. The top layer comes first.',
  picture: (n: number, sum: number) =>
    `The ${n} layers of a magic cube with the sum ${sum}. One pillar and one diagonal through the middle are marked.`,
};

export const explain = {
  command: (largest: number) => ({
    description: 'Learn why magic squares work, or watch one being built',
    options: {
      ...squareOptions,
      n: `Watch a square with this many rows being built, up to ${largest}`,
      topic: 'A short lesson. Leave everything out for the list',
      animate: 'A looping GIF of the whole construction',
    },
  }),
  failing: (n: number, title: string) => `**${n}×${n} ${title}** · ⚠️ this walk fails`,
  step: (number: number, of: number, text: string) => `**Step ${number} of ${of}.** ${text}`,
  animation: (n: number, method: string) =>
    `An animation that builds a ${n} by ${n} ${method} square step by step.`,
  buttons: {
    first: 'First',
    back: 'Back',
    next: 'Next',
    break: 'Next break',
    stage: 'Next stage',
    last: 'Last',
    animate: 'Animate',
    steps: 'Step by step',
  },
};

export const birthday = {
  command: {
    description: 'A 4×4 magic square with a date in its top row',
    options: { date: 'Such as 22 Dec 1887 or 1887-12-22', private: 'Show it only to you (true by default)' },
  },
  heading: (date: string, sum: string) =>
    `**${date}** · sum ${sum}\nThe top row is the day, month, century and year.`,
  picture: (sum: string) => `A birthday magic square, sum ${sum}.`,
};

export const famous = {
  command: {
    description: 'A square from history, with its story',
    options: { name: 'Which one. Leave out for the list', private: privateOption },
  },
  heading: '**Famous squares**',
  choose: 'Choose one',
  picture: (name: string, marked: string) => `${name}. ${marked}.`,
};

type Sheet = {
  easiest: keyof typeof difficulties;
  n: number;
  count: number;
  difficulty: keyof typeof difficulties;
  numbers: keyof typeof numberKinds;
};

export const worksheet = {
  command: {
    description: 'A PDF of puzzles to print. The answer key goes to you alone',
    options: {
      order: 'Rows in each puzzle (3 by default)',
      count: 'How many puzzles (6 by default)',
      difficulty: 'How much deduction they need (easy by default)',
      numbers: 'What is in the cells (whole numbers by default)',
      paper: 'The page size (A4 by default)',
      seed: 'Repeats a worksheet. Anyone who sees the seed can get the key',
      private: privateOption,
      title: 'A heading for the sheet',
      rising: 'Start with the easiest puzzles, and climb to the difficulty (then hard by default)',
      example: 'Open with a worked example. Of your own puzzles, it is the first',
      square: 'Your own puzzle, as for /solve. For several, use file',
      file: 'Your own puzzles, in a text file or a picture',
    },
  },
  name: 'Worksheet',
  puzzles: ({ n, count, easiest, difficulty, numbers }: Sheet) =>
    easiest === difficulty
      ? `${counted(count, `${difficulties[difficulty]} ${n}×${n} puzzle`)} with ${numberKinds[numbers]}`
      : `${counted(count, `${n}×${n} puzzle`)} with ${numberKinds[numbers]}, from ${difficulties[easiest]} to ${difficulties[difficulty]}`,
  ownPuzzles: (count: number) => counted(count, 'puzzle'),
  key: (seed: number | undefined) =>
    `**Answer key**, for your eyes only${seed === undefined ? '' : ` · seed ${seed}`}`,
  keyWithheld:
    'In this server, answer keys are for teachers only. `/check` tells you whether yours is right.',
  keyUnavailable: "I cannot read this server's settings just now, so I have left out the answer key.",
};

export const squareMistakes = {
  'cannot-fit': ({ size, limit }: { size: string; limit: string | undefined }) =>
    limit
      ? `That would be about ${size}, and the upload limit here is ${limit}. Ask for fewer or smaller squares, or for format:image.`
      : 'That needs a file, and I may not attach files here (the Attach Files permission). Add private:true to get it yourself.',
  'famous-unclear': ({
    text,
    several,
    offered,
  }: {
    text: string;
    several: boolean;
    offered: readonly string[];
  }) =>
    `${quote(text)} fits ${several ? 'several famous squares' : 'no famous square'}. Try ${or(offered)}, or /famous alone for the list.`,
  'not-for-own-puzzles': ({ options }: { options: readonly string[] }) =>
    `Your own puzzles are printed as you give them. Leave out ${options.join(', ')}.`,
  'example-withheld':
    'A worked example would solve your first puzzle, and I can give you only hints here. Leave out example.',
  'worksheet-not-attached': ({ reasons }: { reasons: readonly string[] }) =>
    `${reasons.join(' ')} A worksheet is a PDF, so ask me in a DM.`,
};
