import type { Words } from '../locale.js';
import type { Subject } from '../nouns.js';
import { cell, date, quoted } from './phrases.js';

const SUBJECTS = {
  order: '阶数',
  count: '个数',
  seed: '种子',
  sum: '幻和',
  product: '幻积',
  width: '宽度',
  answer: '你的答案',
  entry: '你填的某一项',
};

const named = (subject: Subject) => (typeof subject === 'string' ? SUBJECTS[subject] : cell(subject));

export const readingMistakes = {
  'not-a-requirement': ({ text }) =>
    `我不能把${quoted(text, 40)}作为要求。请选“泛对角线”或“对称”，两个都要就写“泛对角线，对称”。`,
  'too-large-for-requirement': ({ most }) =>
    `用任意数时，这个要求最多支持到${most}阶。请改用1到 n²，或者换小一点的方阵。`,
  'input-too-long': ({ megabytes, order }) =>
    `内容超过了 ${megabytes} MB。请发不超过${order}阶的方阵，或者小一点的图片。`,
  'not-text': '这不是文本文件。请把方阵存成 .txt 或 .csv，或者直接粘贴里面的数。',
  'no-square-in-picture':
    '图片里没有找到 3 到 12 阶的方阵。请靠近一些、正对着拍下整个方格，或者直接输入数字。',
  'picture-damaged': '这张图片已损坏或不完整。请重新发送，或者发送它的截图。',
  'picture-format': ({ format }) => `我打不开 ${format} 图片。请发送它的截图，或者另存为 JPEG。`,
  'picture-too-large': ({ megapixels }) =>
    `这张图片超过了 ${megapixels * 100} 万像素。请裁剪到只剩方阵，或者发送它的截图。`,
  'grid-too-large': ({ most }) => `这个方阵太大了，我最多能读${most}阶。`,
  'no-square': '里面没有找到方阵。请像这样一行一行地写：8 1 6 / 3 5 7 / 4 9 2',
  'source-code': '这像是一段程序，而我从不运行代码。请自己用5阶运行一次，再把输出的方阵贴过来。',
  'several-squares': '里面不止一个方阵。请一次只发一个。',
  'unmatched-brackets': ({ row }) => `第${row}行的括号不配对。每一行要有右括号，整个列表最后也要有。`,
  'empty-table': '这个表格是空的，行数和列数也不相等。请把每个空格写成 _。',
  'one-row': ({ cells, n }) =>
    `这里只有一行，共${cells}格，而${n}×${n}的方阵有${n * n}格。看看是不是多写或少写了数，或者用 / 把各行隔开。`,
  'one-column': ({ text }) => `第1行${quoted(text)}只有一格。请用空格或逗号把各个数隔开。`,
  'ragged-row': ({ number, text, cells, usual, usualRow }) =>
    `第${number}行${quoted(text)}有${cells}格，第${usualRow}行却有${usual}格。每行的格数要一样，没填的格子写成 _。`,
  'not-square': ({ rows, columns }) =>
    `这里有${rows}行，每行${columns}格，不是方阵。${
      rows > columns
        ? `第${columns + 1}行是多出来的：请去掉表头和合计，一次只发一个方阵。`
        : `可能少了第${rows + 1}行。如果没少，请去掉行号和合计。`
    }`,
  'in-square': ({ number, problem }) => `第${number}个方阵：${problem}`,
  'cell-listed-twice': ({ at }) => `${cell(at)}写了两个不同的数。请只留一个。`,
  'unreadable-set': ({ text }) =>
    `${quoted(text)}不是一列数，也不是一个范围。请写“标准”“任意”、5,17,29 或 1..9。`,
  'set-does-not-fit': ({ given, cells, blanks }) =>
    `这里有${given}个数。请给出方阵的全部${cells}个数${blanks < cells ? `，或者缺少的那${blanks}个` : ''}。`,
  'set-too-wide': '这些数相差太大，我没法搜索。请用小一点的数，或者允许用任意数。',
  'too-large-for-product': ({ most }) => `乘法幻方我最多算到${most}阶。请换小一点的方阵，或者改问它的和。`,
  'too-large-for-letters': ({ most }) => `带字母的方阵我最多解到${most}阶。更大的方阵，请把每个空格写成 _。`,
  'sum-and-product': '幻和与幻积只能给一个。',
  'product-not-positive': ({ most }) =>
    `我能解的乘法幻方只含正数，而且质因数都小于${most}。看看是不是有0或负号。`,
  'letters-in-product': '乘法幻方里不能用重复的字母或式子。请把每个未知数写成 _。',
  'huge-denominator': '这些分数的公分母太大了。请把它们同乘一个数，化成整数。',
  'blank-cell': ({ at }) => `${cell(at)}是空的。请把它填上，或者先求解这个方阵。`,

  'not-a-number': ({ subject, text }) =>
    `${named(subject)}是${quoted(text)}，这不是一个数。请写成7、-2.5或3/4这样。`,
  'not-whole': ({ subject, text }) => `${named(subject)}必须是整数，${quoted(text)}不是整数。`,
  'ambiguous-number': ({ subject, text, whole, decimal }) =>
    `${named(subject)}是${quoted(text)}，可能指${whole}，也可能指${decimal}。请去掉千位分隔符，或者把小数写到第四位。`,
  'too-many-digits': ({ subject, most }) => `${named(subject)}超过了${most}位。请用短一点的数。`,
  'zero-denominator': ({ subject }) => `${named(subject)}的分母是0。请检查一下。`,

  'not-a-cell': ({ text }) => `${quoted(text)}不是格子的位置。请写出行号和列号，从1数起，比如 1,3。`,
  'not-a-date': ({ text }) =>
    `${quoted(text)}不是带四位年份的完整日期。请写成“1887-12-22”或“1887年12月22日”这样。`,
  'no-such-day': ({ text }) => `没有${quoted(text)}这一天。请把日期写成“1887年12月22日”这样。`,
  'ambiguous-date': ({ text, readings }) =>
    `${quoted(text)}可能是${date(readings[0])}，也可能是${date(readings[1])}。请输入你想要的那一个。`,
} satisfies Partial<Words['mistakes']>;
