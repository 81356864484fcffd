import type { Diagnosis } from '@magic-square/core/check';
import { arrowsTo, trace } from '@magic-square/core/construct';
import { range } from '@magic-square/core/square';
import type { Words } from '@magic-square/words';
import type { Scene } from '../scene.js';
import { THEMES } from '../theme.js';
import { drawMoment } from './moment.js';
import { drawSquare } from './square.js';

/** Beyond this, one move is too small to see. */
const LARGEST_ORDER = 31;

/** These are faults of the whole square, and not of one move. */
const UNDRAWN: readonly Diagnosis['cause'][] = ['zero-based', 'one-number', 'misnumbered', 'leftover-memory'];

/**
 * The walk up to its first wrong number, with that number where it belongs and a cross where it was put. At an even
 * order, the square with the cells of its wrong stage marked.
 */
export function drawWrongMove(n: number, diagnosis: Diagnosis, words: Words): Scene | undefined {
  if (n > LARGEST_ORDER || UNDRAWN.includes(diagnosis.cause)) return undefined;
  if (diagnosis.kind === 'stage') {
    const caption = { title: words.diagnosing.stageCaption, detail: '' };
    return drawSquare(diagnosis.grid, { caption, outlined: diagnosis.cells });
  }
  const { intended, firstWrong } = diagnosis;
  if (!firstWrong || firstWrong.situation === 'end') return undefined;
  const { due, cell } = firstWrong;
  const { taken, tried } = arrowsTo(n, intended, due);
  const cells = Array.from(
    trace(n, intended, ({ value }) => value <= due.value),
    (value) => value || null,
  );
  return drawMoment(
    {
      kind: 'step',
      cells,
      marked: [due.cell],
      arrows: due.value > 1 ? [taken] : [],
      tried,
      blocked: due.blocked,
      mistaken: cell,
      sums: range(2 * n + 2).map(() => ''),
      caption: {
        title: words.diagnosing.caption(due.value),
        detail: cell === undefined ? '' : words.diagnosing.cross,
      },
      sentence: [],
    },
    THEMES.light,
  );
}
