import type { Words } from '../../locale.js';
import { cell } from '../phrases.js';

export const board: Words['bot']['board'] = {
  task: (sum) => `每行、每列、每条对角线的和都要${sum ? `等于 **${sum}**` : '相等'}。`,
  soFar: '各条线目前的和',
  spokenTotals: ({ rows, columns, diagonals }) =>
    `一个待填的方阵。目前各行的和是${rows.join('、')}；各列的和是${columns.join('、')}；对角线的和是${diagonals.join('、')}。`,
  wrongLines: (count, sum) => `❌ 有${count}条线填满了，但和${sum ? `不是 **${sum}**` : '不对'}。`,
  undo: '撤销',
  hint: (cost) => `提示${cost > 0 ? `（-${cost}）` : ''}`,
  typeAll: '全部输入',
  formTitle: (sum) => `每条线的和都${sum ? `是${sum}` : '相等'}`,
  blank: (letter, at) => `${letter} · ${cell(at)}`,
  lineKinds: { row: '行', column: '列', diagonal: '↘', antidiagonal: '↙' },
  wholeSquare: '把每个 _ 换成数，或依次写出缺少的数',
};
