import { expect, test } from 'vitest';
import { METHODS, methodFor } from '../construct/methods.js';
import { nearestNamed } from './nearest.js';

const nearest = (typed, names) => nearestNamed(typed, names, (name) => [name]).map(({ item }) => item);

test('the start of a long name is nearer than a short one with nothing in common', () => {
  expect(nearest('pan', ['lux', 'auto', 'walk', 'pandiagonal'])[0]).toBe('pandiagonal');
  expect(nearest('???', ['d', 'c', 'b', 'a'])).toEqual(['d', 'c', 'b']);
});

test("a method's name with any one letter left out gets three names, its own first", () => {
  for (const { id, orders } of METHODS) {
    const n = [8, 9, 6, 32, 5].find(orders.include);
    for (const typed of Array.from(id, (_, i) => id.slice(0, i) + id.slice(i + 1))) {
      // Names are read without their hyphens.
      if (typed === id.replace('-', '')) continue;
      expect(() => methodFor(n, typed)).toThrow(new RegExp(`Did you mean ${id}, \\S+ or \\S+\\?$`));
    }
  }
});

test('a name like no other gets three that build the order', () => {
  expect(() => methodFor(6, 'qqq')).toThrow(/"qqq"\. Try auto, strachey or lux\.$/);
});
