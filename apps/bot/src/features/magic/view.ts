import type { Words } from '@magic-square/words';
import type { Offered } from '../../discord/files.js';
import type { Job } from '../../discord/job.js';
import { MAX_FILES } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { buttonsFor } from './buttons.js';
import { LARGEST_TEXT_BY_DEFAULT, Presentation } from './presentation.js';
import type { MagicState } from './state.js';

export const magicJob: Job<MagicState> = { name: 'magic', lane: 'large', isShared: true, views: magicView };

/** The form that was asked for, or else the best one that is allowed here, with the reason. */
export function magicView(state: MagicState, words: Words): View {
  const { format, style, theme } = state;
  const squares = new Presentation(state, words);
  const rows = (showing: 'text' | 'image') => [buttonsFor(state, squares.first, showing, words)];
  const prefersText =
    format === 'text' || (format === 'auto' && style === 'plain' && !theme && squares.fitsPhone);
  const text = prefersText ? squares.asText() : undefined;
  if (text) return { content: text, rows: rows('text') };

  const isPicture = format === 'auto' || format === 'image';
  return {
    offered: filesFor(squares, state),
    show({ files, notes: fitting }) {
      const drawn = files.filter(({ description }) => description).length;
      // The reason gives way before the square does.
      const fallback =
        (isPicture ? drawn : files.length) === 0 && (squares.asText(fitting) ?? squares.asText());
      if (fallback) return { content: fallback, rows: rows('text') };

      const { cannotHold, attached, lastInFile, heatMap } = words.bot.magic;
      const notes = [...fitting];
      if (files.length === 0) notes.push(cannotHold(squares.count > 1));
      else if (format === 'text') notes.push(attached);
      else if (isPicture && drawn < squares.count && notes.length === 0) notes.push(lastInFile);
      if (!squares.hasDigits && files.some(({ name }) => /\.(png|svg)$/.test(name))) notes.unshift(heatMap);
      return {
        content: squares.caption(notes, drawn > 0 && squares.hasDigits),
        files,
        rows: rows(drawn > 0 ? 'image' : 'text'),
      };
    },
  };
}

function filesFor(squares: Presentation, { n, format }: MagicState): Offered[] {
  if (format === 'svg') return squares.pictures(MAX_FILES, 'svg');
  if (format !== 'auto' && format !== 'image') return [squares.textFile(format)];
  const numbers = n > LARGEST_TEXT_BY_DEFAULT ? [squares.textFile('text')] : [];
  return [...squares.pictures(MAX_FILES - numbers.length, 'png'), ...numbers];
}
