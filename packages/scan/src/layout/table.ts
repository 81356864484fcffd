import { partOf, type Quad, turnedQuad } from '../pixels/quad.js';

/** Rows of equal length. */
export type Table<Item> = readonly (readonly Item[])[];

export const transposed = <Item>(table: Table<Item>): Item[][] =>
  (table[0] ?? []).map((_, column) => table.map((row) => row[column]));

export const mapTable = <Item, Result>(table: Table<Item>, change: (item: Item) => Result): Result[][] =>
  table.map((row) => row.map((item) => change(item)));

/** The same cells, for writing that is turned so many quarters clockwise. */
export const turnedTable = (table: Table<Quad>, quarters = 1): Table<Quad> =>
  quarters === 0 ? table : turnedTable(mapTable(transposed(table).reverse(), turnedQuad), quarters - 1);

export function outlineOf(table: Table<Quad>): Quad {
  const [first, last] = [table[0], table[table.length - 1]];
  return [first[0][0], first[first.length - 1][1], last[last.length - 1][2], last[0][3]];
}

/** Where a further row would be, on top. */
export function rowAbove([first, second]: Table<Quad>): Quad[] {
  return first.map((cell, column) => {
    if (!second) return partOf(cell, { left: 0, top: -1, right: 1, bottom: 0 });
    const next = second[column];
    return cell.map(({ x, y }, corner) => ({ x: 2 * x - next[corner].x, y: 2 * y - next[corner].y }));
  });
}
