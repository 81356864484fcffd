import type { Words } from '../locale.js';
import type { LineName, Numeral, Place } from '../nouns.js';
import { demands } from './answering.js';
import { and, asMethod, cell, line, plainLine, requirements } from './phrases.js';

/** Each starts with its name and a colon, which `untested` relies on. */
export const properties: Words['properties'] = {
  associative: '对称幻方：关于中心对称的两格，和都相等。',
  pandiagonal: '泛对角线幻方：出界后从对边绕回的对角线，和也等于幻和。',
  ultramagic: '超级幻方：既是对称幻方，又是泛对角线幻方。',
  'most-perfect': '最完美幻方：每个2×2方块的和都相等，对角线上相距 n/2 格的两数互补。',
  bordered: '镶边幻方：从外往里一圈圈去掉，剩下的仍是幻方。',
  bimagic: '二次幻方：每个数平方后仍是幻方。',
  trimagic: '三次幻方：每个数立方后也仍是幻方。',
  'franklin-bent-diagonals': '富兰克林折线：每条 V 形对角线的和都等于幻和。',
  multiplicative: '乘法幻方：每行、每列、每条对角线的积都相等。',
  'add-multiply': '加乘幻方：每行、每列、每条对角线的积也都相等。',
  'knights-tour': '骑士巡游：国际象棋的马能从每个数跳到下一个数。',
  heterosquare: '异和方阵：各行、各列、各条对角线的和都不相同。',
  antimagic: '反幻方：各条线的和都不相同，而且是连续的数。',
  'all-prime': '全是质数：每个数都是质数。',
};

const entry = ({ value, at }: { value: string; at: Place }) => `${cell(at)}的${value}`;

export const repairs: Words['repairs'] = {
  change: ({ wrong, to }) => `把${entry(wrong)}改成${to}。`,
  swap: ({ first, second }) => `把${entry(first)}和${entry(second)}对调。`,
};

/** By core's number of each symmetry. */
const TURNS = [
  '保持不变',
  '左右翻转',
  '上下翻转',
  '旋转半圈',
  '行列互换',
  '顺时针旋转90度',
  '逆时针旋转90度',
  '沿副对角线翻转',
];

const ORIENTATIONS = { same: '', rotated: '，经过旋转', reflected: '，经过翻转' };

const MOST_LISTED = 8;

function some(items: readonly Numeral[], unit = '个'): string {
  if (items.length <= MOST_LISTED) return items.join('、');
  return `${items.slice(0, MOST_LISTED).join('、')}，另外还有${items.length - MOST_LISTED}${unit}`;
}

function totals(lines: readonly { line: LineName; sum: string }[]): string {
  const named = lines.map((each) => `${plainLine(each.line)}是${each.sum}`);
  return some(named, '条');
}

export const shortcomings: Words['shortcomings'] = {
  'other-sum': ({ sum, asked }) => `每条线的和是${sum}，但题目要求是${asked}。`,
  'other-product': ({ product, asked }) => `每条线的积是${product}，但题目要求是${asked}。`,
  'products-differ': ({ product, lines }) => `这些线的积不是${product}：${totals(lines)}。`,
  'other-numbers': ({ absent }) => `它缺少题目要求用的数：${some(absent)}。`,
  'not-required-kind': ({ requirement }) => `它不是题目要求的${requirements[requirement]}。`,
  demand: ({ kind }) => `题目要求${demands[kind]}。`,
  'stray-numbers': ({ strays }) => `它用了题目没有给的数：${some(strays)}。`,
  'letters-disagree': '字母不可能取题目给的值。',
};

export const checking: Words['checking'] = {
  line,
  magic: (sum) => `是幻方：每行、每列、每条对角线的和都是${sum}。`,
  centreWrong: (centre, sum) =>
    `看看中心数：3阶幻方的中心数必须是幻和的三分之一，而${centre}不是${sum}的三分之一。`,
  centreRight: '中心数是对的，正好是幻和的三分之一。相对两个角的和必须是中心数的2倍。',
  semiMagic: (sum) => `只是半幻方：每行、每列的和都是${sum}，但至少有一条对角线不是。`,
  notMagic: '不是幻方。',
  notRight: '不对。',
  rightWithoutDiagonals: '对了：每行、每列都一样，对角线不用考虑。',
  inLetters({ letters, holdsFor, values, sum, magic }) {
    const names = letters.join('、');
    if (holdsFor === 'all' && !magic)
      return `不论${names}取什么值，每行、每列的和都是${sum}，对角线不用考虑。`;
    if (holdsFor === 'all') return `不论${names}取什么值都是幻方：每条线的和是${sum}。`;
    if (holdsFor === 'none') return `不论${names}取什么值都不对。`;
    const equations = Object.entries(values).map((pair) => pair.join(' = '));
    return `只有${equations.length > 0 ? equations.join('、') : `${names}取某些值`}时才对。`;
  },
  cube: {
    magic: (sum) => `是幻立方：每行、每列、每柱和每条体对角线的和都是${sum}。`,
    notMagic: (sum, { rows, columns, pillars, diagonals }) =>
      `不是幻立方。和不是${sum}的有：${rows}行，${columns}列，${pillars}柱，${diagonals}条体对角线。`,
    numbers: (n, isNormal) =>
      `我把它们当作一个立方的${n}层。1到${n ** 3}${isNormal ? '' : '不是'}各出现一次。`,
  },
  tallyAsAsked: (squares, wrong) =>
    `${squares}个方阵中有${squares - wrong.length}个是对的。${wrong.length > 0 ? `请再看看${some(wrong.map((number) => `第${number}个`))}。` : ''}`,
  multiplies: (product, isAsked) =>
    `${isAsked ? '是乘法幻方：' : '按加法算不是幻方，但'}每行、每列、每条对角线的积都是${product}。`,
  notMultiplicative: '不是乘法幻方。',
  misses: (sum, lines) => `这些线的和不是${sum}：${totals(lines)}。`,
  manyMiss: (count, sum) => (sum === undefined ? '各条线的和不相等。' : `有${count}条线的和不是${sum}。`),
  differ: (lines) => `各条线的和不一样：${totals(lines)}。`,
  tally: (squares, wrong) =>
    wrong.length === 0
      ? `这${squares}个方阵都是幻方。`
      : `${squares}个方阵中，不是幻方的有：${some(wrong.map((number) => `第${number}个`))}。`,
  untested: (names) =>
    `大数太多，这些性质没有检查：${and(names.map((name) => properties[name].replace(/：.*/, '')))}。`,
  repairable: (repair) => `只差一步就是幻方了。${repair}`,
  normal: (n) => `用数标准：这个${n}×${n}方阵里，1到${n * n}各出现一次。`,
  fromZero: (n) => `从0数起：0到${n * n - 1}各出现一次。`,
  standardForm: (symmetry) =>
    symmetry === 0 ? '它已经是弗雷尼克标准形。' : `把它${TURNS[symmetry]}，就是弗雷尼克标准形。`,
  rounding: '各条线的和只有最后几位不同，像是计算机的舍入误差。请少输出几位小数。',
  repeated: (values) => `重复的数：${some(values)}。`,
  missing: (n, values) => `1到${n * n}中缺少：${some(values)}。`,
  recognised: ({ kind, name, orientation }) =>
    `认出来了：${kind === 'method' ? `用的是${asMethod(name)}` : `这是${name}`}${ORIENTATIONS[orientation]}。`,
};
