// `JSON.stringify` throws on a bigint, and the library's exact numbers are bigints.

import { isGrid, type Table } from './grid.js';

/** The same result, which now tells `JSON.stringify` to write its bigints as strings of digits. */
export function serialisable<T extends object>(result: T): T {
  return Object.defineProperty(result, 'toJSON', { value: toJSON, configurable: true });
}

/** A `Square` has no bigints. A grid is copied, so that its caller gets plain data even if it was packed. */
export const serialisableTable = <T extends Table>(table: T) =>
  isGrid(table) ? serialisable({ ...table }) : table;

function toJSON(this: object): unknown {
  return withoutBigints({ ...this });
}

function withoutBigints(value: unknown): unknown {
  if (typeof value === 'bigint') return `${value}`;
  if (Array.isArray(value)) return value.map(withoutBigints);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withoutBigints(each)]));
}
