import type { Expression } from '../../expression.js';
import { combined, constantOf, scaled, termOf } from '../../expression.js';
import { numberIn } from './number.js';

const LONGEST = 60;

/** Shapes stand for numbers as letters do. */
export const SHAPES = '△▲▽☆★○●◎◇◆□■♡♥';
export const UNKNOWN = new RegExp(`[\\p{L}${SHAPES}]`, 'u');

/** A cell such as `x`, `2x - 5` or `(y + 1)/2`. Nothing if it has no letter, or is not linear. */
export function readExpression(cell: string): Expression | undefined {
  if (cell.length > LONGEST || !UNKNOWN.test(cell) || /\p{L}[\p{L}\d]|\d\s+\d|[\d.]e[+-]\d/iu.test(cell))
    return undefined;
  const tokens = cell.match(/\d*\.?\d+|\S/gu) ?? [];
  const takes = (...symbols: string[]) => symbols.includes(tokens[0] ?? '') && tokens.shift();

  function sum(): Expression | undefined {
    let result: Expression | undefined = constantOf(0);
    for (let sign = takes('+', '-') || '+'; result && sign; sign = takes('+', '-') || '') {
      const next = product();
      result = next && combined(result, sign === '-' ? -1 : 1, next);
    }
    return result;
  }

  function product(): Expression | undefined {
    let result = factor();
    while (result && tokens.length > 0 && !/[-+)]/.test(tokens[0] ?? '')) {
      const divides = takes('*', '×', '/', '÷');
      const next = factor();
      if (!next) return undefined;
      if (divides === '/' || divides === '÷') {
        result =
          next.terms.size === 0 && next.constant.n !== 0n
            ? scaled(result, next.constant.inverse())
            : undefined;
      } else if (next.terms.size === 0) result = scaled(result, next.constant);
      else result = result.terms.size === 0 ? scaled(next, result.constant) : undefined;
    }
    return result;
  }

  function factor(): Expression | undefined {
    if (takes('(')) {
      const inner = sum();
      return takes(')') ? inner : undefined;
    }
    const token = tokens.shift() ?? '';
    if (UNKNOWN.test(token)) return termOf(token);
    const value = numberIn(token);
    return value && constantOf(value);
  }

  const expression = sum();
  return tokens.length === 0 && expression?.terms.size ? expression : undefined;
}
