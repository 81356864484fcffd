import type { Words } from '../../locale.js';

/** In pinyin, since Discord would drop Chinese characters. */
export const files: Words['bot']['files'] = {
  square: (n) => `${n}-jie-huanfang`,
  cube: (n) => `${n}-jie-huanlifang`,
  animation: (n) => `${n}-jie-huanfang-donghua`,
  step: (number) => `jiangjie-di-${number}-bu`,
  draft: 'ni-de-fangzhen',
  worksheet: 'huanfang-lianxi',
  key: 'cankao-daan',
  warnings: 'tixing',
  pupils: 'xuesheng',
  answers: 'daan',
  gradebook: 'chengjice',
  questions: 'timu',
  chart: 'tubiao',
  solution: 'jieda',
  working: 'jieti-guocheng',
  reading: 'shibie-jieguo',
  checked: 'jiancha-jieguo',
  wrongMove: 'zoucuo-de-yibu',
  board: 'fangzhen',
  lesson: 'jiangjie',
  question: 'timu',
  answer: 'daan',
  daily: 'meiri-yiti',
  birthday: 'shengri-huanfang',
};
