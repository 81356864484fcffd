export { CUBE_FORMATS, type CubeFormat, formatCube } from './cube.js';
export { hasDecimalComma, withDecimalCommas } from './decimal-comma.js';
export {
  betweenSquares,
  extensionOf,
  format,
  formatFixed,
  formatJudge,
  formatRows,
  formatText,
  JUDGE_STYLES,
  type JudgeStyle,
  TEXT_FORMATS,
  type TextFormat,
} from './format.js';
export { nearestNamed } from './nearest.js';
export { plainName } from './parse/characters.js';
export { type CalendarDate, parseDate } from './parse/date.js';
export { decodeText } from './parse/decode.js';
export { inEnglish } from './parse/gloss.js';
export { checkInputSize, gatherInput } from './parse/input.js';
export { codeBlocks } from './parse/markup/markup.js';
export { parseMove } from './parse/move.js';
export { parseInteger, parseNumber } from './parse/number.js';
export { parse } from './parse/parse.js';
export { plainTable } from './parse/plain-table.js';
export { parsePosition } from './parse/position.js';
export { readQuestion, textOf } from './parse/question.js';
export { topicAskedIn } from './parse/topic-asked.js';
