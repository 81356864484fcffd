import { Mistake, resultOrMistake } from '../../errors.js';
import { MAX_GRID_ORDER } from '../../grid.js';
import type { Cells } from './cells.js';
import { readCells } from './cells.js';
import { isPastLimit, tooLarge } from './limits.js';
import { withoutTotals } from './margins.js';
import { isBlank } from './number.js';
import type { Reading } from './readings.js';
import { cutsOf, fixedWidthReading, isSquare, squareWithin, withoutMargins } from './readings.js';

/**
 * The square that these rows make. They are cut into cells in each way that their punctuation allows, the strongest
 * separator first, and the first cut that gives a square of values stands. Otherwise the mistake describes the cut
 * that came closest.
 */
export function readTable(lines: readonly string[]): Cells | Mistake {
  const fixedWidth = fixedWidthReading(lines);
  if (fixedWidth) return readCells(fixedWidth, false);

  const betweenSemicolons = lines.length > 1 && /;\s*\S/.test(lines[0]);
  let closest: { fit: number; mistake: Mistake } | undefined;
  for (const { rows, certain } of cutsOf(lines)) {
    const margins = rows.length > 2 ? withoutTotals(isSquare(rows) ? rows : withoutMargins(rows)) : undefined;
    const square = margins?.rows ?? squareWithin(rows);
    const result = square ? resultOrMistake(() => readCells(square, betweenSemicolons)) : shapeError(rows);
    if (!(result instanceof Mistake))
      return { ...result, totals: margins?.totals, wrongTotal: margins?.wrongTotal };
    const cleanShare = shareOfNumbers(square ?? rows);
    const fit = cleanShare + (square && square.length > 1 ? 0.25 : 0);
    if (!closest || fit > closest.fit) closest = { fit, mistake: result };
    // A weaker separator must not rescue rows that are plainly numbers, and plainly ragged. "x - 3" may be one cell.
    const isFinal =
      certain &&
      cleanShare === 1 &&
      rows.length > 1 &&
      rows.some((row) => row.length > 1) &&
      !lines.some((line) => /\p{L} - |- \p{L}/u.test(line));
    if (isFinal || isPastLimit(result)) break;
  }
  return closest?.mistake ?? new Mistake({ code: 'no-square' });
}

/** The share of the first cells that look like one number each. */
function shareOfNumbers(rows: Reading): number {
  const sample = rows.slice(0, 30).flatMap((row) => row.slice(0, 30));
  return (
    sample.filter((cell) => isBlank(cell) || /^[+-]?[\d.]+(?:[,/]\d+)?$/.test(cell)).length / sample.length
  );
}

function shapeError(reading: Reading): Mistake {
  const rows = reading.length > 1 ? withoutMargins(reading) : reading;
  const lengths = rows.map((row) => row.length);
  if (rows.length === 0) return new Mistake({ code: 'empty-table' });
  if (rows.length === 1) {
    const [count] = lengths;
    if (count > MAX_GRID_ORDER ** 2) return tooLarge();
    const n = Math.max(3, Math.round(Math.sqrt(count)));
    return new Mistake({ code: 'one-row', cells: count, n });
  }
  if (Math.max(rows.length - 2, ...lengths) > MAX_GRID_ORDER + 1) return tooLarge();

  if (lengths.every((length) => length === 1)) return new Mistake({ code: 'one-column', text: rows[0][0] });
  const usual = lengths.includes(rows.length)
    ? rows.length
    : lengths.toSorted((a, b) => a - b)[rows.length >> 1];
  const odd = lengths.findIndex((length) => length !== usual);
  if (odd >= 0) {
    return new Mistake({
      code: 'ragged-row',
      number: odd + 1,
      text: rows[odd].slice(0, 20).join(' '),
      cells: lengths[odd],
      usual,
      usualRow: lengths.indexOf(usual) + 1,
    });
  }
  return new Mistake({ code: 'not-square', rows: rows.length, columns: usual });
}
