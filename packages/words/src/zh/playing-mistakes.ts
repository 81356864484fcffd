import { say } from '../facts.js';
import type { Words } from '../locale.js';
import { cell, quoted } from './phrases.js';
import { obstacles } from './solving.js';

export const playingMistakes = {
  'bad-puzzle-order': ({ min, max }) => `题目的阶数是${min}到${max}。`,
  'not-a-beginner-puzzle': '入门题都是3×3的，只用20以内的整数。想换阶数或数的种类，请选“简单”。',
  'no-beginner-walks': '入门难度没有走法题。想练走法请选“简单”，或者换一种题型。',
  'nothing-to-rise-from': '这已经是这类题里最简单的难度了。想逐步加难，请选一个更高的难度作为终点。',
  'example-needs-two': '你的第一道题会成为例题，所以请至少给两道题。',
  'sheet-title-too-long': ({ most }) => `练习的标题最多${most}个字符。`,
  'cannot-print': ({ text }) => `我的字体打印不了${quoted(text)}。请改用简体中文、英文或西班牙文的字符。`,
  'too-long-to-print': ({ text }) => `${quoted(text)}太长了，格子里印不下。请用短一些的数。`,
  'bad-puzzle-count': ({ most }) => `一份练习可以有1到${most}道题。`,
  'wrong-number-of-entries': ({ given, blanks, cells }) =>
    `你给了${given}个数。请从左到右、从上到下写出缺少的${blanks}个数，或者写出全部${cells}个。`,
  'too-many-puzzles': ({ most }) => `超过${most}道题了。请分几次布置。`,
  'puzzle-has-no-blank': '它没有要填的格子。请把空格写成 _。',
  'puzzle-too-hard': '我来不及找到它的解。请再多给一个数。',
  'puzzle-impossible': ({ reason, ignored }) =>
    `${ignored ? `我没看懂${quoted(ignored, 60)}，不考虑这句话时，` : ''}它没有解。${reason ? say(obstacles, reason) : ''}请检查它的数和条件。`,
  'not-for-board': '这个方阵没法一步步来填。它的解必须全是不超过九位的数。',
  'no-hint-in-time': '我来不及找到提示。请撤销上一个数，或者再填一个数，然后再试。',
  'entry-too-large': ({ most }) => `这个数对这道题来说太大了。请填-${most}到${most}之间的数。`,
  'clue-changed': ({ clue, at }) => `${cell(at)}的${clue}是题目给的，请把它改回去。`,
} satisfies Partial<Words['mistakes']>;
