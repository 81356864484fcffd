import type { Words } from '../locale.js';
import type { Offset } from '../nouns.js';
import { methods } from './methods.js';
import { and, beside, cell, coordinates, line, move, nameOf, or } from './phrases.js';

/** In reading order. */
const CORNERS = ['左上', '右上', '左下', '右下'];

const BLOCK_MOVES = {
  stage: '从最上面一排正中的方块开始',
  step: '走到右上方的方块',
  wrap: '向右上方走，出界后从对边绕回',
  break: '下一个方块已经有数，改为向下走一块',
};

const NO_RULE = '没有可以照着手填的规则';

const going = (step: Offset) => (step[0] === -1 && step[1] === 1 ? '向右上方走一格' : move(step));
const wrapping = (wraps: boolean) => (wraps ? '（出界后从对边绕回）' : '');

function ringPattern(order: number): string {
  if (order % 2 === 1) return '先轮流填下边和右边，再填右上角、左边和左上角，最后轮流填上边和左边';
  const fours = order > 6 ? '；再每四个一组，头尾两个放一边，中间两个放对边' : '';
  return `按固定的排法填${order % 4 === 0 ? '六' : '十'}个数，使各边平衡${fours}`;
}

export const lessons: Words['lessons'] = {
  'walk-start': ({ at }) => `先把1填在${cell(at)}。`,
  'walk-step': ({ value, step }) => `从${value - 1}出发，${going(step)}，填${value}。`,
  'walk-wrap': ({ value, step, at }) =>
    `从${value - 1}出发，${going(step)}会出界，所以从对边绕回，把${value}填在${cell(at)}。`,
  'walk-break': ({ value, step, blocker, breakMove, wraps }) =>
    `${going(step)}会碰到${blocker}，所以把${value}填在${beside(value - 1, breakMove)}${wrapping(wraps)}。`,
  'walk-starts': ({ at, works, starts }) => {
    const listed = starts.length <= 7 ? `：${or(starts.map(coordinates))}` : '';
    const which = starts.length === 1 ? '那一格' : `${starts.length}个格子`;
    return `先把1填在${cell(at)}${works ? '' : '，这样会失败'}。只有从框出的${which}出发，对角线的和才对${listed}。`;
  },
  'walk-stuck': ({ value, blocker, replaces }) =>
    `填到${value}就走不通了：常规步会碰到${blocker}，避让步会碰到${replaces}，没有地方可填。`,
  'walk-misses': ({ sum, misses }) => {
    const named = misses.slice(0, 2).map((miss) => `${line(miss.line)}是${miss.sum}`);
    const more = misses.length > 2 ? `，还有${misses.length - 2}条线也不对` : '';
    return `格子填满了，但不是幻方。每条线的和都应该是${sum}，可${named.join('，')}${more}。`;
  },

  'diamond-start': ({ value, diagonal, at }) =>
    `菱形的第${diagonal}条斜线从奇数${value}开始，填在${cell(at)}。`,
  'diamond-step': ({ value, from, wraps, carries }) =>
    `${carries ? `用偶数接着填第${carries}条斜线：` : ''}把${value}填在${from}的右上方${wrapping(wraps)}。`,

  'count-along': ({ row, from, to }) => `在第${row}行依次填${from}到${to}。`,
  'mark-diagonals': ({ n }) => `标出${n === 4 ? '方阵' : '每个4×4方块'}的两条对角线。`,
  complement: ({ value, pair }) =>
    `把标出的${value}换成它的互补数 ${pair} - ${value} = ${pair - value}，再把${pair - value}换成${value}。`,

  'tile-quarter': ({ corner, order }) =>
    `在${CORNERS[corner]}区用${nameOf('merzirac')}填一个${order}阶幻方。`,
  'lift-quarter': ({ corner, by }) => `把${CORNERS[corner]}区的每个数都加上${by}。`,
  'swap-rows': ({ rows, columns, shifted }) =>
    `交换${and(rows.map((row) => `第${row}行`))}在第${columns.join('、')}列的数${shifted ? '。这是中间一行，所以往右错开一格' : ''}。`,

  'label-blocks': ({ hasX }) =>
    `给2×2方块标字母：从最上面到中间一排标 L，下一排标 U${hasX ? '，其余标 X' : ''}。再把正中的 L 和它下面的 U 对调。`,
  'fill-letter': ({ reachedBy, from, letter, corners }) =>
    `${BLOCK_MOVES[reachedBy]}，按 ${letter} 形填${from}到${from + 3}：${corners.map((corner) => CORNERS[corner]).join('、')}。`,

  'write-multiples': ({ n }) => `在第1行从0起依次写${n}的倍数，右半边倒着写。`,
  'exchange-halves': ({ row }) => `把第${row - 1}行的左右两半对调，就是第${row}行。`,
  'add-down': ({ column, amounts }) => `第${column}列从上到下依次加上${and(amounts)}。`,

  'make-core': ({ order, from, to }) => `用中间的数${from}到${to}，在正中填一个${order}阶幻方。`,
  'start-ring': ({ order, from, to }) => `下一圈用${from}到${to}：${ringPattern(order)}。`,
  'place-pair': ({ value, at, pair }) =>
    `把${value}填在${cell(at)}，它的对面填 ${pair} - ${value} = ${pair - value}。`,

  'number-blocks': ({ side, order }) =>
    `把方阵分成${side}×${side}的方块，再照着一个${order}阶幻方给方块编号。`,
  'first-block': ({ side }) => `在1号方块里填一个${side}阶幻方。`,
  'next-block': ({ block, by }) => `把${block - 1}号方块的每个数都加上${by}，就是${block}号方块。`,

  'promise-normal': ({ n, sum }) =>
    `${NO_RULE}，但可以保证：1到${n * n}各出现一次，每行、每列、每条对角线的和都是${sum}。`,
  'promise-pandiagonal': ({ sum }) =>
    `${NO_RULE}，但可以保证：每行、每列、每条对角线的和都是${sum}，出界后从对边绕回的对角线也一样。`,
  'promise-kind': ({ method, sum }) => `${NO_RULE}，但每条线的和都是${sum}。${methods[method].rule}。`,

  finished: ({ sum }) => `每行、每列、每条对角线的和都是${sum}。`,
};
