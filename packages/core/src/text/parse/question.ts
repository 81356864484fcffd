import { eachSquare, Mistake, resultOrMistake } from '../../errors.js';
import { unknownsIn } from '../../expression.js';
import { blanksOf, countDistinct, gridFrom, isFull, MAX_GRID_ORDER } from '../../grid.js';
import { type Question, questionAbout } from '../../question.js';
import { range } from '../../square.js';
import { type Cells, withUnitAsLetter } from './cells.js';
import { decodeText } from './decode.js';
import { findSquares } from './find.js';
import { checkInputSize } from './input.js';
import { withoutMarkup } from './markup/markup.js';
import { clausesOfEach, textNearEach } from './owners.js';
import { plainTable } from './plain-table.js';
import { LONGEST_PROSE, type Prose, readProse } from './prose/clauses.js';
import { questionFrom } from './prose/conditions.js';
import { phrasesOf } from './prose/phrases.js';
import { means, type Surroundings } from './prose/tokens.js';
import { sicilyFaults } from './sicily.js';
import { firstLineOfCode, mentionsProgram } from './source-code.js';

/** Of the words round all the squares together. */
const MOST_PROSE = 100_000;

/**
 * Reads a question as people paste it or save it, in three stages: find the squares, read their cells, and read
 * what the rest of the text asks. Nothing that holds a number is dropped on the way.
 */
export function readQuestion(input: string | Uint8Array): Question[] {
  checkInputSize(input.length);
  const table = plainTable(input);
  if (table) return [questionAbout(table)];
  const written = textOf(input);
  const code = firstLineOfCode(written);
  if (code) return squaresInCode(written, code);
  const text = withoutMarkup(written);
  const finds = findSquares(text);
  const squares = finds.filter(({ result }) => result);
  const isUnsure = squares.every(
    ({ result, text: found }) => result instanceof Mistake && !found.trim().includes('\n'),
  );
  const described = isUnsure && describedSquare(text);
  if (described) return [described];
  if (squares.length === 0) throw new Mistake({ code: 'no-square' });

  const nearby = textNearEach(finds);
  const longest = Math.min(LONGEST_PROSE, Math.max(40, MOST_PROSE / squares.length));
  const read = eachSquare(squares, ({ result }, i) => {
    if (!result || result instanceof Mistake) throw result;
    return { ...withProse(result, nearby[i].text, longest), ...nearby[i] };
  });
  // "Expected" and "got" over two squares side by side.
  const sharesTitles =
    read.length > 1 && read.every(({ titles }, i) => titles.length === (i === 0 ? read.length : 0));
  const headed = sicilyFaults(written);
  const isProgramOutput = headed.length > 0 || mentionsProgram(written);
  const wantsHint = read.some((square) => square.wantsHint);
  return clausesOfEach(read).map((clauses, i) => {
    const { grid } = read[i];
    const titles = (sharesTitles ? [read[0].titles[i]] : read[i].titles).map(({ text }) =>
      text.replace(/^(\d+)[.,]$/, '#$1'),
    );
    const header = headed.splice(0, headed.findIndex(({ n }) => n === grid.n) + 1).at(-1);
    const layoutFaults = header && isFull(grid) ? header.faults : [];
    const title = titles.join(', ') || undefined;
    return { ...questionFrom(read[i], clauses), title, wantsHint, isProgramOutput, layoutFaults };
  });
}

export function textOf(input: string | Uint8Array): string {
  checkInputSize(input.length);
  const text = typeof input === 'string' ? input : decodeText(input);
  if (text.includes('\0')) throw new Mistake({ code: 'not-text' });
  return text.normalize();
}

const surroundingsOf = ({ grid, expressions, unit }: Cells): Surroundings => ({
  n: grid.n,
  blanks: blanksOf(grid).length,
  letters: unknownsIn(expressions.values()),
  isWhole: grid.denominator === 1n,
  unit,
});

function withProse(cells: Cells, text: string, longest: number): Cells & Prose {
  const prose = readProse(text, surroundingsOf(cells), longest);
  const sum = prose.clauses.find(({ statement }) => statement?.target);
  const algebra = withUnitAsLetter(cells, text.slice(0, longest), sum?.statement?.target?.value);
  return algebra
    ? { ...algebra, ...readProse(text, surroundingsOf(algebra), longest) }
    : { ...cells, ...prose };
}

/** A program may have a square written into it. None of its statements is a condition. */
function squaresInCode(written: string, code: string): Question[] {
  const found = resultOrMistake(() => findSquares(withoutMarkup(written)));
  const squares = (found instanceof Mistake ? [] : found).flatMap(({ result }) =>
    result && !(result instanceof Mistake) && result.grid.n >= 3 && countDistinct(result.grid.cells) > 3
      ? [result]
      : [],
  );
  if (squares.length === 0) throw new Mistake({ code: 'source-code' });
  return squares.map((cells) => ({
    ...questionFrom(cells, [{ text: code, start: 0 }]),
    isProgramOutput: true,
  }));
}

const LARGEST_UNSTATED = 10;

/** "Make a 3×3 square from the numbers 2 to 10" has no grid to paste. */
function describedSquare(text: string): Question | undefined {
  if (text.length > 1000 || !/\p{L}{2}/u.test(text) || /_.*_/s.test(text)) return undefined;
  const tokens = phrasesOf(text);
  const [size, another] = new Set(
    tokens
      .filter((token) => means(token, 'otherSize', 'nineCells'))
      .map(({ values }) => Number(values[0] ?? 3)),
  );
  if (another !== undefined) return undefined;
  if (size !== undefined && !(Number.isInteger(size) && size >= 3 && size <= MAX_GRID_ORDER))
    return undefined;

  let misfit: Mistake | undefined;
  for (const n of size ? [size] : range(LARGEST_UNSTATED + 1).slice(3)) {
    const cells = { grid: gridFrom(n, new Array(n * n).fill(null), false), expressions: new Map() };
    const { titles, clauses, wantsHint } = readProse(text, surroundingsOf(cells));
    const question = questionFrom(cells, clauses);
    const { operation, target, numbers, requirements, wanted, unused } = question;
    const listed = clauses.map(({ statement }) => statement?.set?.(undefined).length).find(Boolean);
    const namesSquare = tokens.some((token) => means(token, 'grid', 'nineCells'));
    if (listed && namesSquare && (!misfit || (Math.round(Math.sqrt(listed)) === n && listed < 2 * n * n)))
      misfit = new Mistake({ code: 'set-does-not-fit', given: listed, cells: n * n, blanks: n * n });
    const saysWhat = size && (target || operation === 'product' || requirements.length + wanted.length > 0);
    // Numbers that are left over may be a square that could not be read.
    if ((saysWhat || typeof numbers === 'object') && !unused.some((each) => /\d\W+\d\W+\d/.test(each.text))) {
      const needsNoSquare =
        wanted.length > 0 && !tokens.some((token) => means(token, 'task', 'makes') && !means(token, 'is'));
      return {
        ...question,
        needsNoSquare,
        wantsHint,
        title: titles.map((title) => title.text).join(', ') || undefined,
      };
    }
  }
  if (misfit) throw misfit;
  return undefined;
}
