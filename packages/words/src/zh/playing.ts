import { say } from '../facts.js';
import type { Words } from '../locale.js';
import { added, chain } from '../notation.js';
import type { LineName } from '../nouns.js';
import { lessons } from './lessons.js';
import { cell, plainLine as line, move } from './phrases.js';
import { deductionsNaming, progress } from './solving.js';

const deductions = deductionsNaming(line);

export const modes: Words['modes'] = {
  'row-sums': '算一算和',
  'odd-line-out': '哪行不对',
  'magic-or-not': '是不是幻方',
  'missing-number': '缺哪个数',
  'find-the-swap': '找对调的数',
  'magic-constant': '求幻和',
  'next-move': '下一步填哪',
};

export const skills: Words['skills'] = { ...modes, 'fill-in': '补全幻方', 'build-it-yourself': '自己造幻方' };

export const difficulties: Words['difficulties'] = {
  beginner: '入门',
  easy: '简单',
  medium: '中等',
  hard: '困难',
};

export const numberKinds: Words['numberKinds'] = {
  whole: '整数',
  negatives: '负数',
  decimals: '小数',
  fractions: '分数',
};

const verbatim = ({ text }: { text: string }) => text;

const addedLine = ({ line: name, terms }: { line: LineName; terms: readonly number[] }) =>
  `${line(name)}：${added(terms)}`;

export const questions: Words['questions'] = {
  ...deductions,
  ...lessons,
  verbatim,

  'ask-line-sum': ({ line: name }) => `${line(name)}的和是多少？`,
  'line-sum': addedLine,

  'ask-odd-row': ({ sum }) =>
    sum === undefined ? '只有一行的和跟其他行不一样。是哪一行？' : `哪一行的和不是${sum}？`,
  row: ({ row }) => `第${row}行`,
  'line-misses': (addition) => `${addedLine(addition)}，不是${addition.sum}`,

  'ask-if-magic': '这是幻方吗？每行、每列、每条对角线的和都相等才算。',
  magic: '是幻方',
  'not-magic': '不是幻方',
  'line-agrees': (addition) => `${addedLine(addition)}，其他每条线也一样`,

  'ask-missing': ({ sum }) => `这是一个幻方${sum === undefined ? '' : `，幻和是${sum}`}。问号处应该填几？`,

  'ask-swap': ({ sum }) =>
    `这个幻方${sum === undefined ? '' : `的幻和是${sum}，可是`}有两个数被对调了。是哪两个？`,
  pair: ({ pair }) => pair.join('和'),
  'swapped-back': ({ pair, line: name, terms }) =>
    `把${pair.join('和')}换回来，${line(name)}就是 ${added(terms)}`,

  'ask-constant': ({ n, first, step, last }) =>
    `一个${n}×${n}的幻方里填着${first}、${first + step}、${first + 2 * step}……${last}。每条线的和是多少？`,
  'average-line': ({ n, first, last, sum }) =>
    `每条线有${n}个数，用个数乘平均数：${n} × (${chain([first, last])}) ÷ 2 = ${sum}`,

  'ask-move': ({ step, breakMove, value }) =>
    `每次${move(step)}，出界就从对边绕回。如果那一格已经有数，就改为${move(breakMove)}。${value}应该填在哪里？`,
  tapped: ({ at }) => cell(at),
};

export const hints: Words['hints'] = {
  verbatim,
  'look-at-line': ({ line: name }) => `看看${line(name)}，它只有一个空格。`,
  'look-at-crossing': ({ lines: [a, b] }) => `看看${line(a)}和${line(b)}，它们共用一个空格。`,
  'look-at-cell': ({ at }) => `看看${cell(at)}的空格。`,
  'look-again': ({ at }) => `再看看你在${cell(at)}填的数。`,
  'look-at-corners': '想想四个角：每个角上有几条线经过？',
  'find-letter': ({ letter }) => `先求 ${letter}。找一个只含 ${letter} 的方程。`,
  'add-them-all': '先把所有的数加起来，每一行分到的一样多。',
  'which-corners': '角上的数在三条线上。哪些数有三种不同的方法凑成幻和？',
  'which-fits': ({ at }) => `还没用过的数里，只有一个能让经过${cell(at)}的每条线都凑成幻和。是哪一个？`,
  'find-the-total': '找找有没有填满的线，或者看看中心数，就能知道每条线该得多少。',
  'with-your-number': ({ at, fault }) => `你在${cell(at)}填的数得换掉。${say(progress, fault)}`,
  'leads-nowhere': ({ at }) => `照你在${cell(at)}填的数，我找不到填完的办法。换一个试试。`,
  'free-choice': ({ at }) => `各条线定不下${cell(at)}的数，你可以自己选。填一个数，再接着做。`,
  'name-the-gap': ({ at }) => `单靠一条线求不出来。用一个字母表示${cell(at)}，再用它表示其他空格。`,
  'try-line': ({ line: name, sum, needed, at }) =>
    `${line(name)}要凑成${sum}还差${needed}。哪些数能凑出来？在${cell(at)}试一个。`,
  'try-cell': ({ at }) => `在${cell(at)}试填一个数，看看会怎样。`,
  'equate-in-letters': '每条线的和都相等。用字母写出两条线的和，再让它们相等。',
  'one-that-works': ({ at, value }) => `${cell(at)}可以填 **${value}**。`,
  'no-further': '这里的提示只到这一步，最后一步要靠你自己。',
  'sum-shown': ({ line: name, sum }) => `${line(name)}已经填满，所以每条线的和都是${sum}。`,
  'gap-equation': ({ line: name, sum, others }) =>
    `${line(name)}里其他数的和是${others}。${chain([sum, others], '-')} 等于多少？`,
  'crossing-equation': ({ lines: [a, b], totals, at }) =>
    `${line(a)}现在的和是${totals[0]}，${line(b)}是${totals[1]}。共用的空格给两边加的一样多，所以相差的部分要由${cell(at)}补上。${chain(totals, '-')} 等于多少？`,
  'hint-value': ({ at, value }) => `所以${cell(at)}是 **${value}**。`,
  deduction: ({ step, at }) =>
    `${say(deductions, step)}${at && !('at' in step) ? `，填在${cell(at)}` : ''}。`.replace('?。', '?'),
};
