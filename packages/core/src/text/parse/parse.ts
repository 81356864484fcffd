import { InputError } from '../../errors.js';
import { type Grid, gridFrom, integerGrid, MAX_GRID_ORDER } from '../../grid.js';
import { cellName } from '../../square.js';
import { capitalise, plural, quote } from '../../words.js';
import { checkInputSize, decodeText, plainCharacters } from './decode.js';
import { rowLines, TOO_LARGE } from './lines.js';
import { commaRole, isBlank, readNumber } from './number.js';
import { cutsOf, fixedWidthReading, type Reading, squareWithin, withoutMargins } from './readings.js';
import { refuseTotals, statedSum } from './sums.js';
import { unwrap } from './unwrap.js';

/**
 * Reads a square as people paste it or save it. Blanks (`_`, `?`, `.`, a letter, an empty cell) become `null`.
 *
 * The text is cut into cells in each way that its punctuation allows, the strongest separator first, and the
 * first cut that gives a square of numbers stands. Otherwise the error describes the cut that came closest.
 */
export function parse(input: string | Uint8Array): Grid {
  checkInputSize(input.length);
  const text = typeof input === 'string' ? input : decodeText(input);
  const plain = plainCharacters(text);
  const grid = gridIn(rowLines(unwrap(plain)));
  refuseTotals(grid);
  const sum = statedSum(plain);
  return sum === undefined ? grid : { ...grid, statedSum: sum };
}

function gridIn(lines: readonly string[]): Grid {
  if (lines.length === 0) {
    throw new InputError('There is no square in that. Write its rows like this: 8 1 6 / 3 5 7 / 4 9 2');
  }

  const fixedWidth = fixedWidthReading(lines);
  if (fixedWidth) return integerGrid(fixedWidth.length, fixedWidth.flat().map(Number));

  const betweenSemicolons = lines.length > 1 && /;\s*\S/.test(lines[0]);
  let closest: { fit: number; error: InputError } | undefined;
  for (const { rows, certain } of cutsOf(lines)) {
    const square = squareWithin(rows);
    const result = square ? gridOf(square, betweenSemicolons) : shapeError(rows);
    if (!(result instanceof InputError)) return result;
    const cleanShare = shareOfNumbers(square ?? rows);
    const fit = cleanShare + (square && square.length > 1 ? 0.25 : 0);
    if (!closest || fit > closest.fit) closest = { fit, error: result };
    // A weaker separator must not rescue rows that are plainly numbers, and plainly ragged.
    const settled = certain && cleanShare === 1 && rows.length > 1 && rows.some((row) => row.length > 1);
    if (settled || result.message === TOO_LARGE) break;
  }
  throw closest?.error;
}

function gridOf(rows: Reading, betweenSemicolons: boolean): Grid | InputError {
  const n = rows.length;
  if (n > MAX_GRID_ORDER) return new InputError(TOO_LARGE);
  const tokens = rows.flat();
  const place = (cell: number) => capitalise(cellName(n, cell));
  try {
    const commas = commaRole(tokens, place, betweenSemicolons);
    const values = tokens.map((token, cell) => {
      if (isBlank(token)) return null;
      const value = readNumber(token, commas);
      if (typeof value === 'object' && 'problem' in value)
        throw new InputError(`${place(cell)} ${value.problem}.`);
      return value;
    });
    return gridFrom(
      n,
      values,
      tokens.some((token) => /[.,]\d|e-/i.test(token)),
    );
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The share of the first cells that look like one number each. */
function shareOfNumbers(rows: Reading): number {
  const sample = rows.slice(0, 30).flatMap((row) => row.slice(0, 30));
  return (
    sample.filter((cell) => isBlank(cell) || /^[+-]?[\d.]+(?:[,/]\d+)?$/.test(cell)).length / sample.length
  );
}

function shapeError(reading: Reading): InputError {
  const rows = reading.length > 1 ? withoutMargins(reading) : reading;
  const lengths = rows.map((row) => row.length);
  if (rows.length === 0) return new InputError('That table is empty, and not square. Write each blank as _.');
  if (rows.length === 1) {
    const [count] = lengths;
    if (count > MAX_GRID_ORDER ** 2) return new InputError(TOO_LARGE);
    const n = Math.max(3, Math.round(Math.sqrt(count)));
    return new InputError(
      `That is one row of ${plural(count, 'cell')}, and a ${n}×${n} square has ${n * n}. ` +
        'Check for a missing or extra number, or put / between the rows.',
    );
  }
  if (Math.max(rows.length - 2, ...lengths) > MAX_GRID_ORDER + 1) return new InputError(TOO_LARGE);

  if (lengths.every((length) => length === 1)) {
    return new InputError(
      `Row 1, ${quote(rows[0][0])}, is a single cell. Put spaces or commas between the cells.`,
    );
  }
  const usual = lengths.includes(rows.length)
    ? rows.length
    : lengths.toSorted((a, b) => a - b)[rows.length >> 1];
  const odd = lengths.findIndex((length) => length !== usual);
  if (odd >= 0) {
    return new InputError(
      `Row ${odd + 1}, ${quote(rows[odd].slice(0, 20).join(' '))}, has ${plural(lengths[odd], 'cell')} but row ` +
        `${lengths.indexOf(usual) + 1} has ${usual}. Give every row the same number, and write a blank as _.`,
    );
  }
  const fix =
    rows.length > usual
      ? `Row ${usual + 1} is one too many: remove any headers and totals, and send one square at a time.`
      : `Row ${rows.length + 1} may be missing. Otherwise, remove any row labels and totals.`;
  return new InputError(
    `That has ${rows.length} rows of ${plural(usual, 'cell')}, which is not square. ${fix}`,
  );
}
