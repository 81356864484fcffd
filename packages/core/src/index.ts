// The published library. Everything here is kept working in later releases.

export type { Property } from './check/properties.js';
export type { Report } from './check/published.js';
export { type Cube, cube } from './construct/cube.js';
export { magic, type Request } from './construct/magic.js';
export type { Direction, MethodId } from './construct/method.js';
export { methodIds } from './construct/methods.js';
export {
  type Built,
  type BuiltProduct,
  type ExplainRequest,
  type ExplainStep,
  type Explanation,
  explain,
  generate,
} from './construct/published.js';
export { InputError } from './errors.js';
export type { FullGrid, Grid, Table } from './grid.js';
export {
  check,
  complement,
  multiply,
  reflect,
  rotate,
  type Solution,
  solutions,
  solve,
  standardise,
  textRows,
  verify,
} from './library.js';
export { format, formatText } from './library-formats.js';
export type { LocaleOption } from './locale.js';
export { type PlainRows, type Rows, rowsOf } from './rows.js';
export type { SolveOptions } from './solve/options.js';
export type { Step } from './solve/published.js';
export { magicConstant, type Position, type Square } from './square.js';
export type { TextFormat } from './text/format.js';
export { parse } from './text/parse/parse.js';
export type { Axis } from './transform.js';
