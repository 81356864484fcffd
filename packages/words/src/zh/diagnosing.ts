import type { Words } from '../locale.js';
import { excerpts } from '../notation.js';
import { walkChange } from './building.js';
import { beside, cell, move, nameOf, quoted, walkRule } from './phrases.js';

const orientations: Words['diagnosing']['orientations'] = {
  same: '',
  transposed: '（已转置，即行列互换）',
  mirrored: '（左右翻转）',
  'upside-down': '（上下翻转）',
  'anti-transposed': '（沿副对角线翻转）',
  rotated: '（经过旋转）',
};

const wrapFaults: Words['diagnosing']['wrapFaults'] = {
  clamps: '你的程序到边上就停住了，没有从对边绕回。',
  absolute: '你的程序给负下标取了绝对值，没有从对边绕回。',
  'off-by-one': '你的程序绕回时差了一格。',
  overshoots: '你的程序多走出边界一格才绕回，把条件写成 index > n 就会这样。',
  resets: '不管出界几格，你的程序都直接跳到对面的边上。',
  'corner-untested': '在角上绕回时，你的程序没有判断那一格是不是空的。',
  'edge-untested': '绕回以后，你的程序没有判断那一格是不是空的。',
  'edge-breaks': '你的程序一到边上就走避让步，没有从对边绕回。',
};

const advice: Words['diagnosing']['advice'] = {
  'break-from-blocked-cell': () => '先保留原来的行号和列号，确定下一格是空的再更新。',
  'wrong-start': () => '走法没错，但不是从哪一格出发都行。',
  'wrong-break': ({ walk, fix }) => `你的程序的避让步是${move(walk.breakMove)}。请${walkChange(fix)}。`,
  'wrong-step': ({ walk, fix }) => `你的程序的常规步是${move(walk.step)}。请${walkChange(fix)}。`,
  'wrong-wrap': ({ fault = 'off-by-one' }) =>
    `${wrapFaults[fault]}两个下标都要先用 (index + n) % n 绕回，再判断那一格。`,
  overwrites: () => '你的程序从不判断下一格有没有数。请先判断，有数就走避让步。',
  'stopped-early': ({ n }) => `你的循环结束得太早。要一直填到 n × n = ${n * n}，包括这个数。`,
  'zero-based': () => '要从1开始数，数到 n × n 为止。',
  slip: () => '看看这一步出了什么问题。',
};

export const diagnosing: Words['diagnosing'] = {
  orientations,
  wrapFaults,
  advice,
  name: (known, moves) =>
    known ? `${nameOf(known.method)}${orientations[known.orientation]}` : `这种走法（${walkRule(moves)}）`,
  right: (name, start, moves) =>
    `它是用${name}从${cell(start)}开始填的${moves ? `：${walkRule(moves)}` : ''}。`,
  finding(cause, name, { value, at, belongs, move: offset }) {
    if (cause === 'zero-based') return `填法符合${name}，只是从0开始数了。`;
    const opening = value > 2 ? `到${value - 1}为止都符合${name}。` : `看起来你想用${name}。`;
    const place = value === 1 ? cell(belongs) : `${beside(value - 1, offset)}，即${cell(belongs)}`;
    if (!at) return `${opening}少了${value}，它应该填在${place}。`;
    const put =
      cause === 'break-from-blocked-cell' ? `${beside('挡路的格子', offset)}（${cell(at)}）` : cell(at);
    return `${opening}你把${value}填在了${put}，但它应该填在${place}。`;
  },
  cross: '× 是你填的位置',
  caption: (value) => `${value}该填在哪里`,
  picture: (value) => `填到${value}为止的路线，箭头指向它该填的位置。`,
};

export const differences: Words['differences'] = {
  line: ({ expected, got }) => {
    const [wanted, found] = excerpts(expected, got);
    return `内容不一致。\n应为 ${wanted}\n实为 ${found}`;
  },
  'not-a-number': ({ got, n }) => `这里应该是${n}阶幻方里的一个数，却出现了${quoted(got)}。`,
  'not-normal': ({ n }) => `这个${n}阶方阵不是由1到${n * n}组成的幻方。`,
  'ends-early': ({ n }) => `${n}阶幻方还没写完，输出就结束了。`,
  extra: ({ got }) => `最后一个幻方后面多了${quoted(got)}。`,
  trailing: '最后一个幻方后面不能有任何内容，空行也不行。',
};

export const judging: Words['judging'] = {
  verdicts: { accepted: '答案正确', presentation: '格式错误', wrong: '答案错误' },
  at: (line, difference) => `第${line}行：${difference}`,
};

export const layoutFaults: Words['layoutFaults'] = {
  'header-sum': ({ sum, n, constant }) =>
    `标题行写的是 sum=${sum}，但${n}阶的幻和是${constant}。请输出 n × (n × n + 1) / 2。`,
  'header-spacing': ({ header }) => `评测系统要求标题行与“${header}”完全一致。`,
  padding: ({ row, width }) =>
    `第${row}行的空格不符合评测要求。每个数（包括第一个）都要先输出一个空格，再按${width}个字符的宽度右对齐，最后一个数后面不要有任何内容。`,
  gap: '评测系统要求这个标题行前面正好有一个空行。',
};
