// A reply to someone who writes 2,5.

import { withDecimalCommas } from '@magic-square/core/text';
import type { Offered } from '../discord/files.js';
import { type View, withEachMessage } from '../discord/view.js';

/** To the last mark of its line, since the quoted words may hold one. */
const QUOTATION = /".*"|“.*”/;
/** It stands before the order, in the line that says what was understood. */
const TITLE = /^.* · (?=\d+×\d+ · )/;
const CODE = /`[^`\n]+`/;
/** The user's own words stay as they were written, and so does a line of code, which a button will read back. */
const VERBATIM = new RegExp(`(${[QUOTATION, TITLE, CODE].map(({ source }) => source).join('|')})`, 'm');

const inText = (text: string) =>
  text
    .split(VERBATIM)
    .map((part, i) => (i % 2 === 0 ? withDecimalCommas(part) : part))
    .join('');

const inFile =
  (make: Offered): Offered =>
  (mostBytes) => {
    const file = make(mostBytes);
    if ('leastBytes' in file) return file;
    if ('data' in file) return { ...file, data: Buffer.from(inText(Buffer.from(file.data).toString())) };
    const shapes = file.scene.shapes.map((shape) =>
      shape.kind === 'text' ? { ...shape, text: inText(shape.text) } : shape,
    );
    return {
      ...file,
      scene: { ...file.scene, shapes },
      description: file.description && inText(file.description),
    };
  };

/** In its words, its pictures and its files, which must all be text. */
export function inDecimalCommas(view: View): View {
  const worded = withEachMessage(view, (message) => ({
    ...message,
    content: inText(message.content),
    rows: message.rows?.map((row) => (typeof row === 'string' ? inText(row) : row)),
  }));
  return 'offered' in worded ? { ...worded, offered: worded.offered.map(inFile) } : worded;
}

/** For a text that will be read back. A fourth place tells 1,125 from 1125. */
export const withFourthPlaces = (inCommas: string) => inCommas.replace(/\d,\d{3}(?!\d)/g, '$&0');
