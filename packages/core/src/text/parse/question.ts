import { vocabulary } from '@magic-square/words/input';
import { eachSquare, Mistake } from '../../errors.js';
import type { Expression } from '../../expression.js';
import { bareLetter } from '../../expression.js';
import type { Grid } from '../../grid.js';
import { blanksOf, gridFrom, isFull } from '../../grid.js';
import type { Assumption, Question } from '../../question.js';
import { questionAbout, withBlanksAt } from '../../question.js';
import type { Cells } from './cells.js';
import type { Prose } from './conditions/prose.js';
import { readProse } from './conditions/prose.js';
import { decodeText } from './decode.js';
import type { Find } from './find.js';
import { findSquares } from './find.js';
import { inEnglish } from './gloss.js';
import { checkInputSize } from './input.js';
import { withoutMarkup } from './markup/markup.js';
import { parseTarget } from './number.js';
import { splitWhere } from './partings.js';
import { sicilyFaults } from './sicily.js';

/**
 * Reads a question as people paste it or save it, in three stages: find the squares, read their cells, and read
 * what the rest of the text asks. Nothing that holds a number is dropped on the way.
 */
export function readQuestion(input: string | Uint8Array): Question[] {
  const written = textOf(input);
  const text = withoutMarkup(written);
  const finds = findSquares(text);
  const squares = finds.filter(({ result }) => result);
  const isUnsure = squares.every(({ result }) => result instanceof Mistake);
  const described =
    isUnsure && squares.every(({ text: found }) => !found.trim().includes('\n')) && describedSquare(text);
  if (described) return [described];
  if (squares.length === 0) throw new Mistake({ code: 'no-square' });

  const proses = proseOfEach(finds);
  const read = eachSquare(squares, ({ result: cells }, i) => {
    if (!cells || cells instanceof Mistake) throw cells;
    return { cells, prose: proses[i], stated: readProse(proses[i], cells) };
  });
  // "Expected" and "got" over two squares side by side.
  const [{ stated: opening }] = read;
  const sharesTitles =
    read.length > 1 &&
    opening.titles.length === read.length &&
    read.slice(1).every(({ stated }) => stated.titles.length === 0);
  // What only the first or the last square is told holds for all that are like it, as a worked example is not.
  const told = read.filter(({ stated }) => hasConditions(stated.conditions));
  const lead = told.length === 1 && [read[0], read.at(-1)].includes(told[0]) ? told[0] : undefined;
  const headed = sicilyFaults(written);
  return read.map(({ cells, prose, stated }, i) => {
    const titles = sharesTitles ? [opening.titles[i]] : stated.titles;
    const { conditions } = lead && areAlike(lead.cells.grid, cells.grid) ? lead.stated : stated;
    const question = questionFrom(cells, { ...stated, titles, conditions }, prose);
    const header = headed.splice(0, headed.findIndex(({ n }) => n === cells.grid.n) + 1).at(-1);
    const layoutFaults = header && isFull(cells.grid) ? header.faults : [];
    return { ...question, layoutFaults };
  });
}

export function textOf(input: string | Uint8Array): string {
  checkInputSize(input.length);
  const text = typeof input === 'string' ? input : decodeText(input);
  if (text.includes('\0')) throw new Mistake({ code: 'not-text' });
  return text;
}

const areAlike = (a: Grid, b: Grid) => a.n === b.n && a.cells.includes(null) === b.cells.includes(null);

const hasConditions = ({ operation, target, numbers, requirements }: Prose['conditions']) =>
  operation === 'product' || requirements.length > 0 || Boolean(target ?? numbers);

/** Text between two squares is the first one's up to an empty line. With none, it leads unless only the last has any. */
function proseOfEach(finds: readonly Find[]): string[] {
  const squares = finds.filter(({ result }) => result);
  const gaps = splitWhere([{ text: '', sureness: 0 }, ...finds], ({ result }) => result !== undefined).map(
    (group) => group.map(({ text, result }) => (result ? '' : text)).join(''),
  );
  // A judge's input starts with the count of its cases, and ends in 0 or -1.
  if (squares.length > 1) gaps[0] = gaps[0].replace(new RegExp(`^\\s*${squares.length} *\n`), '');
  gaps[squares.length] = gaps[squares.length].replace(/(?:^|\n) *(?:0|-1)\s*$/, '');
  const trails = !/[\p{L}\d]/u.test(gaps[0]) && /[\p{L}\d]/u.test(gaps[squares.length]);
  const footerLength = (i: number) => {
    if (i === 0 || i === squares.length) return i === 0 ? 0 : gaps[i].length;
    const empty = gaps[i].search(/^ *\n/m);
    return empty >= 0 ? empty : trails ? gaps[i].length : 0;
  };
  return squares.map(({ beside = '' }, i) =>
    [gaps[i].slice(footerLength(i)), beside, gaps[i + 1].slice(0, footerLength(i + 1))].join(`\n.\n`),
  );
}

const DESCRIBED_ORDERS = [3, 4, 5, 6, 7, 8, 9, 10];

/** "Make a 3×3 square from the numbers 2 to 10" has no grid to paste. */
function describedSquare(text: string): Question | undefined {
  if (text.length > 1000 || !/\p{L}{2}/u.test(text) || /_/.test(text)) return undefined;
  const size = new RegExp(`(\\d+) ?(?:[x×]|${vocabulary.by.source}) ?\\1\\b`, 'i').exec(
    inEnglish(text, 'question'),
  )?.[1];
  for (const n of DESCRIBED_ORDERS.filter((order) => size === undefined || order === Number(size))) {
    const cells = { grid: gridFrom(n, new Array(n * n).fill(null), false), expressions: new Map() };
    const stated = readProse(text, cells);
    const isDescribed = size ? hasConditions(stated.conditions) : stated.conditions.numbers;
    // Numbers that are left over may be a square that could not be read.
    if (isDescribed && !stated.unused.some((each) => /\d\W+\d\W+\d/.test(each.text)))
      return questionFrom(cells, stated, text);
  }
  return undefined;
}

function questionFrom({ grid, expressions, unit, totals }: Cells, stated: Prose, prose: string): Question {
  const { asksFor } = vocabulary;
  const { titles, conditions, demands, blankNumber } = stated;
  const unused = [...stated.unused];
  const assumptions: Assumption[] = [];
  if (unit) assumptions.push({ code: 'unit', unit });
  if (totals) assumptions.push({ code: 'totals' });

  const totalsAgree = totals && conditions.operation === 'sum' && new Set(totals).size === 1;
  const inMargins = totalsAgree ? parseTarget(totals[0].replace(/^\p{Sc}/u, ''), 'sum') : undefined;
  if (inMargins && conditions.target && !inMargins.value.equals(conditions.target.value))
    unused.push({ text: `${totals}`, option: 'sum' });

  const [mark, ...others] = new Set(
    blanksOf(grid).map((cell) =>
      expressions.has(cell) ? bareLetter(expressions.get(cell) as Expression) : undefined,
    ),
  );
  const marksBlanks =
    mark &&
    others.length === 0 &&
    expressions.size > 1 &&
    !new RegExp(`${asksFor.source}${mark}\\b`, 'i').test(inEnglish(prose.slice(0, 10_000), 'question'));
  if (marksBlanks) assumptions.push({ code: 'blank-mark', mark });

  const question = {
    ...questionAbout({
      ...grid,
      decimal: grid.decimal || (conditions.numbers !== undefined && /\d\.\d/.test(prose)),
    }),
    ...conditions,
    target: conditions.target ?? inMargins,
    title: titles.join(', ') || undefined,
    expressions: marksBlanks ? new Map() : expressions,
    demands,
    assumptions,
    unused,
  };
  return blankNumber === undefined ? question : withBlanksAt(question, blankNumber);
}
