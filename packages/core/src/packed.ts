// A million bigints take longer to make than a square takes to check, and whole numbers of a few digits need none.

/** All that this file needs of a grid. */
interface HasCells<Cell = unknown> {
  readonly cells: readonly Cell[];
}

/** Below it, bigints are quick enough. */
export const SMALLEST_PACKED_ORDER = 30;

/** By identity, so that a copy with other cells cannot keep stale numbers. */
const PACKED = new WeakMap<HasCells, Uint32Array>();

/** A grid like any other, whose bigints are made only if something asks for its `cells`. */
export function packedGrid(n: number, numbers: Uint32Array) {
  let cells: bigint[] | undefined;
  const grid = {
    n,
    get cells() {
      cells ??= bigintsOf(numbers);
      return cells;
    },
    denominator: 1n,
    decimal: false,
  };
  PACKED.set(grid, numbers);
  return grid;
}

function bigintsOf(numbers: Uint32Array): bigint[] {
  const cells = new Array<bigint>(numbers.length);
  for (let cell = 0; cell < numbers.length; cell++) cells[cell] = BigInt(numbers[cell]);
  return cells;
}

export const packedCells = (grid: HasCells) => PACKED.get(grid);

export function numeratorAt<Cell>(grid: HasCells<Cell>, cell: number): Cell | bigint {
  const packed = PACKED.get(grid);
  return packed ? BigInt(packed[cell]) : grid.cells[cell];
}

/** Rounded where they are beyond 2⁵³. */
export function numeratorsOf(grid: HasCells<bigint>): Uint32Array | Float64Array {
  return PACKED.get(grid) ?? new Float64Array(grid.cells.length).map((_, cell) => Number(grid.cells[cell]));
}
