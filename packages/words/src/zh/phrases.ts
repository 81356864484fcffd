// The pieces that Chinese sentences are made of.
import type { MethodId } from '../en/methods.js';
import { grammarOf } from '../grammar.js';
import { quote } from '../notation.js';
import type { LineName, Offset, Place, Requirement, Side } from '../nouns.js';
import { methods } from './methods.js';

export const { and, or, date } = grammarOf('zh-CN');

export const quoted = (text: string, length?: number) => `“${quote(text, length).slice(1, -1)}”`;

/** "png、svg 或 gif": Latin words need spaces round the conjunction. */
export const orTyped = (items: readonly string[]) => or(items).replace('或', ' 或 ');

export const sides: Record<Side, string> = { left: '向左', right: '向右' };

export const requirements: Record<Requirement, string> = {
  pandiagonal: '泛对角线幻方',
  associative: '对称幻方',
};

export const quantities = { sum: '幻和', product: '幻积', numbers: '要用的数' };

export const nameOf = (method: MethodId) => methods[method].names[0];

/** Some methods are named after the squares that they build. */
export const asMethod = (name: string) => (name.endsWith('法') ? name : `“${name}”方法`);

export const cell = ({ row, column }: Place) => `第${row}行第${column}列`;

export const coordinates = ({ row, column }: Place) => `(${row},${column})`;

export function line({ kind, index }: LineName): string {
  if (kind === 'diagonal') return '主对角线';
  if (kind === 'antidiagonal') return '副对角线';
  return `第${index + 1}${kind === 'row' ? '行' : '列'}`;
}

/** As a child would say it. */
export function plainLine(name: LineName): string {
  if (name.kind === 'diagonal') return '左上到右下的对角线';
  return name.kind === 'antidiagonal' ? '右上到左下的对角线' : line(name);
}

/** "向上1格、向右1格" */
export function move([rows, columns]: Offset, eitherSide = false): string {
  const side = eitherSide ? '向左或向右' : columns < 0 ? sides.left : sides.right;
  const legs = [
    ...(rows === 0 ? [] : [`${rows < 0 ? '向上' : '向下'}${Math.abs(rows)}格`]),
    ...(columns === 0 ? [] : [`${side}${Math.abs(columns)}格`]),
  ];
  return legs.join('、') || '原地不动';
}

export const walkRule = ({ step, breakMove }: { step: Offset; breakMove: Offset }, eitherSide = false) =>
  `每次${move(step, eitherSide)}；遇到有数的格子，改为${move(breakMove)}`;

/** "5的正下方" */
export const beside = (what: string | number, offset: Offset) =>
  offset[0] === 1 && offset[1] === 0 ? `${what}的正下方` : `从${what}${move(offset)}的位置`;
