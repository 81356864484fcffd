import type { Words } from '../../locale.js';
import { privateOption } from './general.js';

const sourceOptions = (example: string) => ({
  square: `按行写，比如 ${example}。不填会打开更大的输入框`,
  file: '方阵的照片或截图，或者文本文件、CSV 文件',
  private: privateOption,
});

export const check: Words['bot']['check'] = {
  command: {
    description: '检查一个方阵是不是幻方，还有哪些性质',
    options: sourceOptions('8 1 6 / 3 5 7 / 4 9 2'),
  },
  onPost: '检查幻方',
  form: { title: '检查幻方', square: '粘贴方阵' },
  captions: { magic: '是幻方', semiMagic: '半幻方', notMagic: '不是幻方', multiplicative: '乘法幻方' },
  solve: '求解',
};

export const solve: Words['bot']['solve'] = {
  command: {
    description: '填出幻方的空格，并给出解题过程',
    options: {
      ...sourceOptions('8 _ 6 / _ 5 _ / 4 _ _'),
      sum: '幻和（如果知道），比如15、-1.5或7/2',
      numbers: '标准（1到 n²）、任意，或者列表、范围，比如 5,17,29 或 -7..8',
      product: '用于乘法幻方：每条线的积，不知道就填问号',
      hint: '只给提示，不给答案',
      require: '还要求是泛对角线幻方、对称幻方，或两者都是',
      count: '同时数出解的个数',
    },
  },
  form: {
    title: '求解幻方',
    square: '粘贴方阵，没填的格子写成 _',
    sum: '幻和（如果知道）',
    numbers: '要用的数，比如 1..9',
    product: '或者填每条线的积，不知道就填问号',
    require: '要求“泛对角线”或“对称”吗？',
  },
  hint: (advice) => `💡 ${advice}`,
  nextHint: '再提示一点',
  workOn: (number) => (number ? `自己做第${number}个` : '我自己做'),
  details: '详情',
  working: '解题过程',
  onlyHints: (isAssumed) =>
    isAssumed ? '我暂时读不到本服务器的设置，所以只给提示。' : '本服务器只给提示，不给答案。',
  noHintInTime: '我放弃了：时间用完了，还没找到下一步。',
  nothingToFill: '没有空格要填了。这是一个幻方。',
  caption: (n) => ({ title: `${n} × ${n} 已解出`, detail: '蓝色是填上的数' }),
  picture: '解出的幻方。',
  tally: (squares) => `里面有${squares}个方阵。`,
};

export const scan: Words['bot']['scan'] = {
  upload: '或者发一张照片',
  isThisRight: '图片里是这样的吗？',
  checkMarked: (mark) => `请仔细核对后面带 **${mark}** 的格子。`,
  confirm: '没错',
  several: (squares) => `图片里有${squares}个方阵。要哪一个？`,
  square: (number) => `方阵${number}`,
  choose: '选择一个方阵',
  checkBeforePupils: '给学生看之前，请先核对我从图片里读到的内容。如有错误，请改用文字发给我。',
  cropForOthers: '其余的方阵，请裁剪图片后再发一次。',
};

export const allInFile = '每个方阵的结果都在文件里。';

export const inspectingMistakes = {
  'square-and-file': '方阵和文件只能给一个。',
  'unreadable-attachment': '我读不了这类文件。请发照片或截图，或者把数粘贴到 /check 里。',
  'too-much-with-picture': '和图片一起发的文字太多了。请只发图片，再点“修改”补上其余内容。',
  'board-gone': '这道题的进度已经删除了。请再点一次“我自己做”，或者把方阵粘贴到 /solve 里。',
  'question-still-open': '这样会泄露答案。请等这道题结束后再试。',
} satisfies Partial<Words['mistakes']>;
