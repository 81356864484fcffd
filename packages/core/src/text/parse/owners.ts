// Which words belong to which square.

import type { Grid } from '../../grid.js';
import { plainName } from './characters.js';
import type { Find } from './find.js';
import { splitWhere } from './partings.js';
import type { Clause, Prose } from './prose/clauses.js';

/** The words round one square. Those before `top` stand above it, and those from `footer` on below it. */
export interface Nearby {
  readonly text: string;
  readonly top: number;
  readonly footer: number;
}

/** Text between two squares is the first one's up to an empty line. With none, it leads unless only the last has any. */
export function textNearEach(finds: readonly Find[]): Nearby[] {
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
  return squares.map(({ beside = '' }, i) => {
    const heading = gaps[i].slice(footerLength(i));
    const above = `${heading}\n.\n${beside}\n.\n`;
    return {
      text: above + gaps[i + 1].slice(0, footerLength(i + 1)),
      top: heading.length,
      footer: above.length,
    };
  });
}

interface Read extends Prose, Nearby {
  readonly grid: Grid;
}

/** A worked example is not like the puzzles beside it. */
const areAlike = (a: Grid, b: Grid) => a.n === b.n && a.cells.includes(null) === b.cells.includes(null);

const kindsOf = ({ statement }: Clause) => (['target', 'set'] as const).filter((kind) => statement?.[kind]);

/** "Square B", "b)" and "part b" are one title, and so are "question 2" and "2." */
const markOf = (title: string) => /\d+|\b[a-h]\b(?!.*\w)/i.exec(title)?.[0].toLowerCase() ?? plainName(title);

const nearestTitle = ({ titles, footer }: Read) => titles.findLast(({ start }) => start < footer)?.text;

/** A clause belongs to a square when its words or the layout make that plain. Otherwise it is quoted under each. */
export function clausesOfEach(squares: readonly Read[]): Clause[][] {
  const owned = squares.map((): Clause[] => []);
  const quoted = (clause: Clause) => ({ ...clause, statement: undefined });
  const isWordy = squares.map(({ text }) => /[\p{L}\d]/u.test(text));
  const wordy = isWordy.filter(Boolean).length;
  const shared: { clause: Clause; from: Read }[] = [];
  for (const [i, square] of squares.entries()) {
    for (const clause of square.clauses) {
      const owner = ownerOf(clause, i, squares, wordy > 1);
      if (typeof owner === 'number') owned[owner].push(clause);
      else shared.push({ clause: owner === 'all' ? clause : quoted(clause), from: square });
    }
  }
  // Each is repeated under every square, so a long list of them would multiply.
  const common = [
    ...shared.filter(({ clause }) => clause.statement),
    ...shared.filter(({ clause }) => !clause.statement),
  ].slice(0, 50);
  return squares.map((square, i) => {
    const toldItself = new Set(owned[i].flatMap(kindsOf));
    const inherited = common.flatMap(({ clause, from }) => {
      if (kindsOf(clause).some((kind) => toldItself.has(kind)) && square !== from) return [];
      return areAlike(square.grid, from.grid) ? [clause] : [quoted(clause)];
    });
    return [...inherited, ...owned[i]];
  });
}

function ownerOf(
  { about, start, statement }: Clause,
  i: number,
  squares: readonly Read[],
  othersHaveWords: boolean,
): number | 'all' | 'unclear' {
  const { text, top, footer, titles } = squares[i];
  if (typeof about === 'number')
    return statement && squares.length > 1 && about <= squares.length && about >= 1 ? about - 1 : 'unclear';
  if (typeof about === 'object') {
    const marks = squares.map(nearestTitle).map((title) => title && markOf(title));
    const titled = marks.indexOf(markOf(about.title));
    if (squares.length === 1) return titled === 0 || !marks[0] ? 0 : 'unclear';
    const isOwnTitle = titled === i && titles.length === 1 && (i > 0 || /^[a1]$/.test(marks[0] ?? ''));
    return titled >= 0 && (isOwnTitle || (statement && marks.every(Boolean))) ? titled : 'unclear';
  }
  if (squares.length === 1) return 0;
  const isOutside = start < footer ? i === 0 : i === squares.length - 1;
  if (!isOutside) return i;
  // An empty line or a title between a clause and its nearest square sets it apart from them all.
  const between = start < footer ? text.slice(start, top) : text.slice(footer, start);
  const hasTitleBetween = titles.some((title) => title.start > start && title.start < footer);
  const ownTitle = start < footer ? titles.findLast((title) => title.start < start) : undefined;
  if (ownTitle && !hasTitleBetween && squares[1].titles.length > 0) return i;
  const namesake = squares.findIndex(
    (each) => ownTitle && hasTitleBetween && nearestTitle(each) === ownTitle.text,
  );
  if (namesake >= 0) return statement ? namesake : 'unclear';
  if (about === 'all' || hasTitleBetween || (start < footer ? /\n *\n/ : /^ *\n/m).test(between))
    return 'all';
  if (!statement) return 'unclear';
  // The only words, above all the squares, are their heading.
  return othersHaveWords ? i : start < footer ? 'all' : 'unclear';
}
