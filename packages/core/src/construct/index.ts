export { annealSquare } from './anneal.js';
export { birthdaySquare } from './birthday.js';
export { CUBE_ORDERS, type Cube, cube } from './cube.js';
export { formatBuilt, ruleOf, shortfall } from './describe.js';
export { type BuiltSquare, buildSquares, normalSquare, planSquares } from './generate.js';
export {
  checkExplainable,
  explainableOrders,
  type Lesson,
  type LessonRequest,
  lessonFor,
  MAX_EXPLAINED_ORDER,
} from './lesson.js';
export { DIRECTIONS, type MethodId, type Proof, type SquareRequest } from './method.js';
export { lineProducts } from './methods/multiplicative.js';
export {
  aliasIn,
  CLASSIC_WALKS,
  METHODS,
  methodFor,
  methodNamed,
  methodOf,
  methodsFor,
  namesOf,
  refuseOtherOptions,
} from './methods.js';
export { powerSums } from './multimagic.js';
export { type Arrow, type LessonStep, opensPart } from './story.js';
export { arrowFrom, arrowsTo } from './tell-walk.js';
export { trace } from './trace.js';
export { moveBetween, recycle } from './walk.js';
export { FailingWalk } from './walking.js';
