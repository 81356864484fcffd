// The published library. Everything here is kept working in later releases.

export type { Property } from './check/properties.js';
export { check, type Report } from './check/published.js';
export { type Cube, cube } from './construct/cube.js';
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
  magic,
  type Request,
} from './construct/published.js';
export { InputError } from './errors.js';
export { type FullGrid, type Grid, type Table, textRows } from './grid.js';
export type { LocaleOption } from './locale.js';
export type { SolveOptions } from './solve/options.js';
export { type Solution, type Step, solutions, solve } from './solve/published.js';
export { magicConstant, type Position, type Square } from './square.js';
export { format, formatText, type TextFormat } from './text/format.js';
export { parse } from './text/parse/parse.js';
export { type Axis, complement, multiply, reflect, rotate, standardise } from './transform.js';
export { verify } from './verify.js';
