export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]) => sum(values) / Math.max(1, values.length);

/** The upper of two middles, and 0 for no values. */
export const median = (values: readonly number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

export const shareOf = <Item>(items: readonly Item[], test: (item: Item, index: number) => unknown) =>
  items.filter(test).length / Math.max(1, items.length);

/** The smaller over the larger, so 1 for equals. */
export const likeness = (a: number, b: number) => Math.min(a, b) / Math.max(a, b);

export const greatestBy = <Item>(items: readonly Item[], score: (item: Item) => number): Item =>
  items.reduce((best, item) => (score(item) > score(best) ? item : best));
