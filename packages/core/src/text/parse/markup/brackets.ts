import { Mistake } from '../../../errors.js';
import { MOST_LINES, tooLarge } from '../limits.js';
import { block } from './block.js';

/** An innermost list. Round brackets make one only with a comma, since (x + 1) and (-4) are cells. */
const LIST =
  /\[[^[\]{}()]*(?:\([^[\]{}(),]*\)[^[\]{}()]*){0,2000}\]|\{[^[\]{}()]*\}|\([^[\]{}(),]*,[^[\]{}()]*\)/g;

/** Lists with nothing but commas between them. */
interface Run {
  readonly start: number;
  end: number;
  readonly lists: string[];
}

/** JSON, Python, C, NumPy and Mathematica have a list for each row. MATLAB has one pair of brackets. */
export function fromBrackets(text: string): string {
  const source = text
    .replace(/(?:Fraction|Rational)\((-?\d+), ?(\d+)\)/g, '$1/$2')
    .replace(/, dtype=\w+/g, '')
    // R starts each line that it prints with [1].
    .replace(/^ *\[1\](?= +[^\s[])/gm, '')
    // R prints row and column labels in brackets.
    .replace(/\[(?:\d+,|,\d+)\](?=[ \n])/g, '');
  let result = '';
  let done = 0;
  for (const run of runsIn(source)) {
    result += source.slice(done, run.start) + rewritten(source, run);
    done = run.end;
  }
  return result + source.slice(done);
}

function runsIn(text: string): Run[] {
  const runs: Run[] = [];
  let count = 0;
  for (const { 0: list, index } of text.matchAll(LIST)) {
    if (++count > MOST_LINES) throw tooLarge();
    const [last, inside] = [runs.at(-1), list.slice(1, -1)];
    if (last && /^[ \t,;]*\n?[ \t,;]*$/.test(text.slice(last.end, index).slice(0, 200))) {
      last.lists.push(inside);
      last.end = index + list.length;
    } else {
      runs.push({ start: index, end: index + list.length, lists: [inside] });
    }
  }
  return runs;
}

function rewritten(text: string, { start, end, lists }: Run): string {
  const [first] = lists;
  const original = text.slice(start, end);
  const isNested = /[[{(]\s*$/.test(text.slice(Math.max(0, start - 50), start));
  const isRow = (list: string) => /[^\s,;][\s,;]+[^\s,;]|,/.test(list) && !/\p{L}{2} \p{L}{2}/u.test(list);
  // A bracket round each cell is only decoration.
  if (!lists.some(isRow) && !isNested) return original.replace(/\[([^\s:[\]]{1,20}| +\S{0,20} *)\]/g, ' $1 ');
  if (lists.length === 1 && !isNested) {
    // Indented JSON has a line for each number.
    if (!/;/.test(first) && !/[^\s,][ ,]+[^\s,].*\n/.test(first.slice(0, 1000)))
      return ` ${first.replace(/\s*\n\s*/g, ' ')} `;
    const body = first.replace(/\.\.\. *\n/g, ' ');
    return block([body.includes('\n') ? body.replaceAll(';', '\n') : body]);
  }
  if (isNested && text[start - 1] !== '(' && !/^[\s,;]*[\]})]/.test(text.slice(end, end + 200))) {
    throw new Mistake({ code: 'unmatched-brackets', row: lists.length + 1 });
  }
  return block(lists.map((list) => withoutTrailingComma(list.replace(/\s+/g, ' '), lists.length)));
}

/** In (7, 2, 9,) the last comma ends the row, but in (7, 2,) it leaves a gap. */
function withoutTrailingComma(row: string, n: number): string {
  return row.split(',', n + 2).length === n + 1 ? row.replace(/, ?$/, '') : row;
}
