import type { Words } from '../locale.js';
import { lineValue } from './building.js';
import { difficulties, numberKinds } from './playing.js';

const PROOFS = {
  squares: (sum: string) => `；平方和${sum}`,
  cubes: (sum: string) => `；立方和${sum}`,
  products: () => '',
  bent: () => '，框出的 V 形对角线也一样',
  broken: () => '，框出的泛对角线也一样',
  opposite: () => '；像框出的那样，对称两格的和都相等',
};

export const pictures: Words['pictures'] = {
  sum: (sum) => `幻和${sum}`,
  lines: (lines, proof, margin = '') => `${lineValue(lines)}${proof ? PROOFS[proof](margin) : ''}`,
  cube: (n) => `${n} × ${n} × ${n} 幻立方`,
  layer: (number) => `第${number}层`,
  lesson: (n, method, fails) => `${n} × ${n} ${method}${fails ? '（失败）' : ''}`,
  step: (number, of) => `第${number}步，共${of}步`,
  rule: (rule) => `${rule}。`,
};

export const sheet: Words['sheet'] = {
  title: '幻方练习',
  keyTitle: '参考答案',
  name: '姓名：______________________',
  instructions: '在空格里填数，使每行、每列和两条对角线的和都相等。每题只有一个答案。',
  keyInstructions: (seed) => `涂色的格子是答案。用种子${seed}可以再次生成这份练习。`,
  sum: '幻和：',
  footer: ({ n, difficulty, numbers }, page, pages) =>
    `${n} × ${n}，${difficulties[difficulty]}，${numberKinds[numbers]}。第${page}页，共${pages}页`,
};
