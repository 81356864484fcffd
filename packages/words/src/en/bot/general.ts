import { counted, or } from '../phrases.js';

/** What goes wrong through no fault of the user's. */
export const troubles = {
  bug: 'Sorry, something went wrong on my side. Please try again.',
  restarting: 'I am restarting. Please try again in a moment.',
  'own-job-running': 'I am still working on your last request. Please wait for it, then try again.',
  'queue-full': 'I am busy with other large jobs. Please wait a minute and try again.',
  'form-late': 'I was too slow to open that form. Please tap again.',
  'job-overran':
    'Sorry, that took too long, so I stopped it. Please try again, perhaps with a smaller square.',
  'job-crashed': 'Sorry, that job crashed. Please try again, perhaps with a smaller square.',
  'database-down':
    'Games are unavailable: my database is not answering. Please try again shortly. /magic still works.',
};

type Limit = { perFile: string; perMessage: string | undefined };

const limitIs = ({ perFile, perMessage }: Limit) =>
  `the upload limit here is ${perFile} a file${perMessage ? ` and ${perMessage} a message` : ''}`;

export const uploads = {
  notAllowed: 'I may not attach files here (the Attach Files permission).',
  refused: 'Discord would not take files here just now.',
  outOfTime: (files: number) =>
    `I ran out of time for the last ${counted(files, 'file')}. Ask for fewer at once.`,
  sized: (name: string, size: string) => `${name} (${size})`,
  listed: (names: readonly string[]) => names.join(', '),
  compressed: (names: string, limit: Limit) => `Compressed ${names}: ${limitIs(limit)}.`,
  tooLarge: (names: string, limit: Limit) => `Too large to attach: ${names}, as ${limitIs(limit)}.`,
};

export const altText = {
  /** The rows must come last, after a colon and between semicolons: Check square finds them there. */
  withRows: (summary: string, rows: readonly string[]) => `${summary} Rows: ${rows.join('; ')}`,
  blank: 'blank',
};

export const editDraft = 'Edit';

export const privateOption = 'Show the reply only to you';

export const generalMistakes = {
  'stale-button': 'That button is out of date. Run the command again for a fresh one.',
  'unknown-command': 'I do not have that command any more. See /help for the ones I have.',
  'option-missing': ({ name }: { name: string }) => `Give the ${name} option too.`,
  'option-not-offered': ({ name, values }: { name: string; values: readonly string[] }) =>
    `For ${name}, choose ${or(values)}.`,
  'option-out-of-range': ({ name, min, max }: { name: string; min: number; max: number }) =>
    `For ${name}, choose a number from ${min} to ${max}.`,
  'foreign-file': 'That file is not on Discord. Attach it to the command, or paste the numbers.',
  'download-failed': 'I could not download that file. Attach it again, or paste the numbers.',
};
