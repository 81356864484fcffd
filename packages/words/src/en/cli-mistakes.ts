import { quote } from '../notation.js';
import { or } from './phrases.js';

const FILE_TROUBLES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export const cliMistakes = {
  'unknown-flag': ({ flag, guess }: { flag: string; guess: string | undefined }) =>
    `There is no option ${quote(flag)}. ${guess ? `Did you mean ${guess}?` : 'See --help.'}`,
  'argument-missing': ({ name }: { name: string }) =>
    `Give ${name} too. Try magic-square 7 horse, or see --help.`,
  'flag-missing': ({ flag }: { flag: string }) => `Give ${flag} too.`,
  'flag-needs-value': ({ flag }: { flag: string }) => `${flag} needs its value.`,
  'flags-conflict': ({ flags }: { flags: readonly string[] }) => `Give ${or(flags)}, not both.`,
  'too-many-arguments':
    'There are too many arguments. Put quotes round a value that has spaces, or see --help.',
  'see-it-fail': ({ problem }: { problem: string }) =>
    `${problem} To watch it fail, put explain before the order.`,
  'output-too-large': ({ megabytes }: { megabytes: number }) =>
    `An output can be up to ${megabytes} MB. Judge fewer orders at a time.`,
  'not-a-command': ({ text }: { text: string }) =>
    `${quote(text)} is neither an order nor a command. Try magic-square 7 horse, or see --help.`,
  'bad-flag-value': ({ flag, text, values }: { flag: string; text: string; values: readonly string[] }) =>
    `${flag} cannot be ${quote(text)}. Choose ${or(values)}.`,
  'file-trouble': (trouble: { action: 'read' | 'write'; file: string; cause: string; detail: string }) =>
    `Cannot ${trouble.action} ${trouble.file}: ${FILE_TROUBLES[trouble.cause] ?? trouble.detail}. Check the path.`,
  'needs-two-squares': ({ found }: { found: number }) =>
    `To multiply, give two squares, in one file or two. I found ${found}.`,
  'flag-for-other': ({ flag, operation }: { flag: string; operation: string }) =>
    `${flag} goes with ${operation} only. Leave it out.`,
  'all-needs-one-square': '--all lists the solutions of one square. Give one at a time.',
  'letters-in-transform': 'Letters cannot be transformed. Write numbers, and _ for a blank.',
  'not-a-gif': 'The animation is a GIF. End the name in .gif.',
  'not-a-picture': 'That is not a PNG, JPEG, WebP or GIF. Give text to check or solve instead.',
  'style-without-picture': '--style and --theme are for pictures. Add --out square.png',
  'width-without-text': ({ format }: { format: string }) => `--width works with text only, not ${format}.`,
  'bad-extension': ({ extension, known }: { extension: string; known: readonly string[] }) =>
    `A square cannot be written as ${extension}. Use ${known.join(', ')}.`,
  'picture-without-file': ({ format }: { format: string }) =>
    `Pictures need a file. Add --out square.${format}`,
  'on-line': ({ line, problem }: { line: number; problem: string }) => `Line ${line}: ${problem}`,
  'not-on-menu': ({ text, choices }: { text: string; choices: readonly number[] }) =>
    `${quote(text)} is not on the menu. Type ${or(choices)}.`,
};
