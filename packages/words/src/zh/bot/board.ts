import type { Words } from '../../locale.js';
import { cell } from '../phrases.js';

export const board: Words['bot']['board'] = {
  task: (sum) => `每行、每列、每条对角线的和都要${sum ? `等于 **${sum}**` : '相等'}。`,
  soFar: (multiplies) => `各条线目前的${multiplies ? '积' : '和'}`,
  spokenTotals: ({ rows, columns, diagonals }) =>
    `一个待填的方阵。目前各行得${rows.join('、')}；各列得${columns.join('、')}${diagonals.length > 0 ? `；对角线得${diagonals.join('、')}` : ''}。`,
  wrongLines: (count, sum) => `❌ 有${count}条线填满了，但得数${sum ? `不是 **${sum}**` : '不对'}。`,
  undo: '撤销',
  hint: (cost) => `提示${cost > 0 ? `（-${cost}）` : ''}`,
  typeAll: '全部输入',
  formTitle: (sum, multiplies) => `每条线的${multiplies ? '积' : '和'}都${sum ? `是${sum}` : '相等'}`,
  blank: (letter, at) => `${letter} · ${cell(at)}`,
  lineKinds: { row: '行', column: '列', diagonal: '↘', antidiagonal: '↙' },
  own: {
    heading: '**你的幻方**',
    task: '用下面的按钮填空格。',
    solved: (total, multiplies) => `✅ **你做出来了！** 每条线的${multiplies ? '积' : '和'}都是${total}。`,
  },
  wholeSquare: '把每个 _ 换成数，或依次写出缺少的数',
};
