import { isBordered } from '../../patterns.js';
import { positionOf, range, type Square } from '../../square.js';
import { FROM_THREE, fixedMethod, normalAnd } from '../method.js';
import type { Story } from '../story.js';
import { blockCells } from '../story.js';
import { doublyEven } from './doubly-even.js';
import { merzirac } from './merzirac.js';

export const bordered = fixedMethod({
  id: 'bordered',
  orders: FROM_THREE,
  guarantee: normalAnd(({ n, cells }) =>
    isBordered(
      n,
      (cell) => cells[cell],
      (a, b) => a + b,
    ),
  ),
  build,
  tell,
});

/** Where a ring of order m puts the numbers 1 to 2m − 2. The complement of each goes opposite it. */
interface Ring {
  readonly topLeft: number;
  readonly topRight: number;
  readonly top: number[];
  readonly bottom: number[];
  readonly left: number[];
  readonly right: number[];
}

const coreOrder = (n: number) => (n % 2 === 1 ? 3 : 4);

function build(n: number): Square {
  const cells = new Uint32Array(n * n);
  // An inner square of order m holds the middle m² numbers.
  const liftOf = (m: number) => (n * n - m * m) / 2;

  const core = coreOrder(n) === 3 ? merzirac.onlySquare(3) : doublyEven.onlySquare(4);
  const inset = (n - core.n) / 2;
  core.cells.forEach((value, cell) => {
    cells[(inset + Math.floor(cell / core.n)) * n + inset + (cell % core.n)] = value + liftOf(core.n);
  });

  for (let m = core.n + 2; m <= n; m += 2) {
    const ring = m % 2 === 1 ? oddRing(m) : evenRing(m);
    const near = (n - m) / 2;
    const far = n - 1 - near;
    const place = (value: number, cell: number, opposite: number) => {
      cells[cell] = value + liftOf(m);
      cells[opposite] = n * n + 1 - cells[cell];
    };
    const complements = (values: number[]) => values.map((value) => m * m + 1 - value);
    place(ring.topLeft, near * n + near, far * n + far);
    place(ring.topRight, near * n + far, far * n + near);
    [...ring.top, ...complements(ring.bottom)].forEach((value, i) => {
      place(value, near * n + near + 1 + i, far * n + near + 1 + i);
    });
    [...ring.left, ...complements(ring.right)].forEach((value, i) => {
      place(value, (near + 1 + i) * n + near, (near + 1 + i) * n + far);
    });
  }
  return { n, cells };
}

function oddRing(m: number): Ring {
  const k = (m - 1) / 2;
  const everyOther = (from: number, count: number) => range(count).map((i) => from + 2 * i);
  return {
    topLeft: m + 1,
    topRight: m - 1,
    top: everyOther(m + 2, k - 1),
    bottom: everyOther(1, k),
    left: [m, ...everyOther(m + 3, k - 1)],
    right: everyOther(2, k - 1),
  };
}

/** Starts from a balanced ring of order 4 or 6. Four consecutive numbers, split outer against inner, keep the balance. */
function evenRing(m: number): Ring {
  const [order, ring]: [number, Ring] =
    m % 4 === 0
      ? [4, { topLeft: 2, topRight: 3, top: [], bottom: [1, 4], left: [6], right: [5] }]
      : [6, { topLeft: 1, topRight: 2, top: [9], bottom: [3, 4, 5], left: [6, 10], right: [7, 8] }];
  for (let next = 2 * order - 1; next < 2 * m - 2; next += 8) {
    ring.top.push(next, next + 3);
    ring.bottom.push(next + 1, next + 2);
    ring.left.push(next + 4, next + 7);
    ring.right.push(next + 5, next + 6);
  }
  return ring;
}

function tell(story: Story, { n, cells }: Square): void {
  const centred = (order: number) => blockCells(n, (n - order) / 2, (n - order) / 2, order);
  const core = coreOrder(n);
  for (const cell of centred(core)) story.write(cell, cells[cell]);
  const lowest = (n * n - core * core) / 2 + 1;
  story.say('stage', { code: 'make-core', order: core, from: lowest, to: lowest + core * core - 1 });

  const pair = n * n + 1;
  for (let order = core + 2; order <= n; order += 2) {
    const waiting = () => centred(order).filter((cell) => !story.numberAt(cell));
    const smalls = waiting()
      .filter((cell) => 2 * cells[cell] < pair)
      .sort((a, b) => cells[a] - cells[b]);
    const span = { order, from: cells[smalls[0]], to: cells[smalls[smalls.length - 1]] };
    story.say('stage', { code: 'start-ring', ...span }, { waiting: waiting() });
    for (const from of smalls) {
      const to = cells.indexOf(pair - cells[from]);
      story.write(from, cells[from]);
      story.write(to, cells[to]);
      story.say(
        'step',
        { code: 'place-pair', value: cells[from], at: positionOf(n, from), pair },
        { arrows: [{ from, to }], waiting: waiting() },
      );
    }
  }
}
