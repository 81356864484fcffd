import type { Words } from '../../locale.js';
import { sides } from '../phrases.js';
import { difficulties, numberKinds, skills } from '../playing.js';
import { topics } from '../topics.js';

export const choices: Words['bot']['choices'] = {
  auto: '自动',
  text: '文字',
  image: '图片',
  csv: 'CSV',
  tsv: 'TSV',
  markdown: 'Markdown',
  latex: 'LaTeX',
  json: 'JSON',
  svg: 'SVG',

  plain: '普通',
  sums: '各线的和',
  diagonals: '对角线',
  path: '路线',
  heat: '热力图',
  light: '浅色',
  dark: '深色',
  print: '打印',
  ...sides,

  ...difficulties,
  ...numberKinds,
  a4: 'A4',
  letter: '美式信纸',

  ...skills,
  mixed: '混合',
  week: '本周',
  'last-week': '上周',
  'all-time': '总榜',

  ...topics,

  normal: '标准',
  any: '任意',
  pandiagonal: '泛对角线',
  associative: '对称',
  'pandiagonal,associative': '泛对角线，对称',

  full: '完整',
  spoiler: '遮住',
  hints: '只给提示',
  answers: '答案',
  teachers: '老师',
  language: '语言',
  all: '全部',
  en: '英语',
  es: '西班牙语',
  zh: '中文',
};
