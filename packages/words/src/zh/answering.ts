import { say } from '../facts.js';
import type { Words } from '../locale.js';
import type { NumberList } from '../nouns.js';
import { quantities, quoted, requirements } from './phrases.js';

export const assumptions: Words['assumptions'] = {
  unit: ({ unit }) => `单位：${unit}`,
  totals: '方阵外的数是合计',
  'blank-mark': ({ mark }) => `把“${mark}”当作空格`,
  'no-diagonals': '不考虑对角线',
  'may-repeat': '可以重复',
  equation: ({ text }) => text,
};

export const demands = {
  distinct: '数不重复',
  whole: '都是整数',
  positive: '都是正数',
  'not-negative': '没有负数',
};

export const numberList = ({ shown, last }: NumberList) =>
  last === undefined ? shown.join('、') : `${shown.join('、')}${shown.length === 1 ? '到' : '……'}${last}`;

export const answering: Words['answering'] = {
  understood({ title, n, lines, numbers, assumed, mayRepeat, wanted = [], ...rest }, isWish) {
    const each = `每条线的${lines.kind === 'sum' ? '和' : '积'}${isWish ? '应该' : ''}`;
    const chosen =
      typeof numbers === 'object'
        ? `${numberList(numbers)}${mayRepeat ? '' : '各用一次'}${assumed ? '（假定）' : ''}`
        : numbers && (numbers === 'any' ? '任意数' : '任意正数');
    return [
      title,
      `${n}×${n}`,
      lines.value ? `${each}是${lines.value}` : `${each}相等`,
      chosen,
      wanted.length > 0 && `求 ${wanted.join('、')}`,
      ...rest.requirements.map((requirement) => requirements[requirement]),
      ...rest.demands.map((demand) => demands[demand]),
      ...rest.assumptions.map((assumption) => say(assumptions, assumption)),
    ]
      .filter(Boolean)
      .join(' · ');
  },
  wanted: { sum: '幻和', product: '幻积', centre: '中心的数' },
  ignored: (text, offer) =>
    `这个答案没有考虑${quoted(text, 100)}。${offer ? `如果它说的是${quantities[offer.option]}，请加上 ${offer.spelled}` : ''}`,
  use: (option, value) => `把${value}当作${quantities[option]}`,
  restating: {
    sentence: (text) => `${text}。`,
    sum: (value) => `幻和是${value}`,
    product: (value) => (value ? `幻积是${value}` : '每条线的积相等'),
    numbers: (list) => `用${list}`,
    anyNumbers: '可以用任意数',
    mayRepeat: '可以重复',
    noDiagonals: '不考虑对角线',
    requirement: (requirement) => `必须是${requirements[requirement]}`,
    demand: (kind) => demands[kind],
    inTermsOf: (letters) => `用${letters}表示`,
    find: (name) => `求${name}`,
  },
  moreIgnored: (count) => `另外还有${count}处这样的文字没有考虑。`,
  square: (number) => `第${number}个方阵`,
};
