// How much of a solution a reply shows.

import { RUNGS } from '@magic-square/core/play';
import type { AnswerPolicy } from '../../store/schema.js';

export interface Showing {
  readonly shows: AnswerPolicy;
}

export const highestRung = ({ shows }: Showing) => (shows === 'hints' ? RUNGS - 1 : RUNGS);

/** Behind spoiler bars, if the server wants that. */
export const veiled = (text: string | undefined, { shows }: Showing) =>
  text && shows === 'spoiler' ? `||${text}||` : text;

/** Discord blurs a file by its name. */
export const veiledName = (name: string, { shows }: Showing) =>
  shows === 'spoiler' ? `SPOILER_${name}` : name;
