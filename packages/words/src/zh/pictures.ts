import type { Words } from '../locale.js';
import { numberList } from './answering.js';
import { lineValue } from './building.js';
import { line } from './phrases.js';
import { difficulties, numberKinds } from './playing.js';

const PROOFS = {
  squares: (sum: string) => `；平方和${sum}`,
  cubes: (sum: string) => `；立方和${sum}`,
  products: () => '',
  bent: () => '，框出的 V 形对角线也一样',
  broken: () => '，框出的泛对角线也一样',
  opposite: () => '；像框出的那样，对称两格的和都相等',
};

const MARKED = { bent: '一条 V 形对角线', broken: '一条泛对角线' };

export const pictures: Words['pictures'] = {
  sum: (sum) => `幻和${sum}`,
  lines: (lines, proof, margin = '') => `${lineValue(lines)}${proof ? PROOFS[proof](margin) : ''}`,
  cube: (n) => `${n} × ${n} × ${n} 幻立方`,
  layer: (number) => `第${number}层`,
  cubeLines: { pillar: '一条竖线，从顶层直到底层', diagonal: '一条穿过中心的对角线' },
  marked: (what, working) => `${typeof what === 'string' ? MARKED[what] : line(what)}：${working}`,
  lesson: (n, method, fails) => `${n} × ${n} ${method}${fails ? '（失败）' : ''}`,
  step: (number, of) => `第${number}步，共${of}步`,
  rule: (rule) => `${rule}。`,
};

export const sheet: Words['sheet'] = {
  title: '幻方练习',
  keyTitle: '参考答案',
  name: '姓名：______________________',
  instructions: '在空格里填数，使每行、每列和两条对角线的和都相等。每题只有一个答案。',
  ownInstructions: '把每个方阵填完整，使每行、每列和两条对角线的和都相等。另有说明的，按说明做。',
  example: '例题',
  shaded: '涂色的格子是答案。',
  repeats: (shaded, seed) => `${shaded}用同样的选项和种子${seed}可以再次生成这份练习。`,
  sum: '幻和：',
  product: '幻积：',
  use: (numbers, mayRepeat) => `填入${numberList(numbers)}${mayRepeat ? '' : '，每个数用一次'}。`,
  find: (letters) => `求${letters.join('、')}。`,
  level: (difficulty) => `难度：${difficulties[difficulty]}`,
  kind: ({ n, easiest, difficulty, numbers }) =>
    `${n} × ${n}，${easiest === difficulty ? '' : `从${difficulties[easiest]}到`}${difficulties[difficulty]}，${numberKinds[numbers]}`,
  footer: (kind, page, pages) => `${kind ? `${kind}。` : ''}第${page}页，共${pages}页`,
  numbersAdded: (last) =>
    `你没有说用哪些数，所以练习上写明了用1到${last}。想允许别的数，请加上“可以用任意数”。`,
  about: {
    example: (warning) => `例题：${warning}`,
    puzzles: (numbers, warning) => `第${numbers.join('、')}题：${warning}`,
  },
};
