import type { Words } from '../locale.js';
import { excerpts } from '../notation.js';
import { asMethod, beside, cell, move, nameOf, quoted, walkRule } from './phrases.js';

const orientations: Words['diagnosing']['orientations'] = {
  same: '',
  transposed: '（已转置，即行列互换）',
  mirrored: '（左右翻转）',
  'upside-down': '（上下翻转）',
  'anti-transposed': '（沿副对角线翻转）',
  rotated: '（经过旋转）',
};

const situations: Words['diagnosing']['situations'] = {
  step: '走常规步',
  'top-edge': '走出上边',
  'bottom-edge': '走出下边',
  'side-edge': '走出侧边',
  corner: '从角上走出去',
  taken: '遇到有数的格子',
  'taken-at-edge': '遇到有数的格子而避让步又出界',
};

const bugs: Words['diagnosing']['bugs'] = {
  'from-blocked': '从挡路的格子走避让步',
  break: (bug) => `避让步是${move(bug.move)}`,
  step: (bug) => `常规步是${move(bug.move)}`,
  start: '走法对而起点不对',
  'from-zero': '从0开始数',
  'taken-untested': '从不判断下一格有没有数',
  'corner-untested': '在角上不判断下一格有没有数',
  'edge-untested': '绕回以后不判断那一格有没有数',
  'edge-breaks': '一到边上就走避让步',
  'always-breaks': '每次都走避让步',
  clamps: '到边上就停住而不绕回',
  absolute: '给负下标取绝对值',
  'wraps-early': '提前一格就绕回',
  'wraps-one-off': '绕回时差了一格',
  resets: '不管出界几格都跳到对面的边上',
};

const wrecks: Words['diagnosing']['wrecks'] = {
  'one-number': ({ value }) => `每一格都是${value}。`,
  misnumbered: '这些数有规律地重复，而不是从1数到 n × n。',
  'leftover-memory': ({ value }) => `${value}这样的数像是内存里残留的值。`,
  'one-cell': ({ from, last, at }) => `${from}到${last - 1}都不见了，像是在${cell(at)}被一个接一个地覆盖了。`,
};

const stages: Words['diagnosing']['stages'] = {
  count: ({ first }) => `是从${first}开始数的`,
  choice: '换成互补数的格子选错了',
  'long-diagonals': '只把两条大对角线换成了互补数',
  complement: ({ used }) => (used === undefined ? '互补数算错了' : `互补数用的是 ${used} − v`),
  tile: ({ order }) => `四个区里用的${order}阶方阵不是幻方`,
  lift: () => '各区加的数不对',
  copied: '有些格子上下没有交换，而是复制了',
  columns: () => '交换的列不对',
  unshifted: '中间一行的交换没有错开',
  blocks: () => '2×2方块的先后顺序不对',
  untraded: '正中的 L 和它下面的 U 没有对调',
  stroke: ({ letter }) => `每个 ${letter} 方块的填数顺序都不对`,
  letters: () => '有些方块没有按它的字母来填',
};

const stageFixes: Words['diagnosing']['stageFixes'] = {
  count: () => '要从1开始数，互补数用 n × n + 1 − v。',
  choice: '每行每列都要换一半，比如换每个4×4方块的两条对角线。',
  'long-diagonals': '每个4×4方块的两条对角线都要换。',
  complement: ({ pair }) => `v 的互补数是 n × n + 1 − v，即 ${pair} − v。`,
  tile: ({ order }) => `先单独检查那个${order}阶方阵。`,
  lift: ({ size }) => `右下区加${size}，右上区加${2 * size}，左下区加${3 * size}。`,
  copied: '交换时先把一个数存进临时变量。',
  columns: ({ left }) =>
    `左边交换${left}列，右边${left > 1 ? `交换${left - 1}列` : '不交换'}。各区的中间一行要往右错开一格。`,
  unshifted: '在各区的中间一行，左边的交换要往右错开一格。',
  blocks: ({ order }) => `要按${nameOf('merzirac')}填${order}阶幻方的顺序走过这些方块。`,
  untraded: '先对调这两个字母，再填方块。',
  stroke: ({ letter, stroke: [a, b, c, d] }) => `${letter} 的上一行是 ${a} ${b}，下一行是 ${c} ${d}。`,
  letters: ({ rowsOfL }) => `先标${rowsOfL}排 L，再标一排 U，其余标 X。然后把正中的 L 和它下面的 U 对调。`,
};

export const diagnosing: Words['diagnosing'] = {
  orientations,
  situations,
  bugs,
  fixes: {
    'break-from-blocked-cell': '先保留原来的行号和列号，确定下一格是空的再更新。',
    'wrong-break': '看看遇到有数的格子时，行号和列号是怎么变的。',
    'wrong-step': '看看每走一步，行号和列号是怎么变的。',
    'wrong-start': '看看行号和列号的初始值。',
    'zero-based': '要从1开始数，数到 n × n 为止。',
    overwrites: '每一步都要先绕回，再判断那一格，有数才走避让步。',
    'wrong-wrap': '两个下标都要先用 (index + n) % n 绕回，再判断那一格。',
  },
  wrecks,
  wreckFixes: {
    'one-number': '看看循环是不是每次把当前的数写进一个格子，输出时是不是逐格输出。',
    misnumbered: '看看写进格子的数：可能写成了行号、列号，或者公式不对。',
    'leftover-memory': '开始前先把每一格都设为0，否则空格会被当成有数。',
    'one-cell': '看看走这一步时，行号和列号是不是真的变了。',
  },
  stages,
  stageFixes,
  name: (known, moves) =>
    known ? `${nameOf(known.method)}${orientations[known.orientation]}` : `这种走法（${walkRule(moves)}）`,
  right: (name, start, moves) =>
    `它是用${name}从${cell(start)}开始填的${moves ? `：${walkRule(moves)}` : ''}。`,
  finding(name, { value, belongs, move: offset, situation, isSure }) {
    if (situation === 'end') return `直到最后都符合${name}，但填完${value - 1}还没有停。`;
    if (value === 1) return `按${name}，1应该填在${cell(belongs)}。`;
    const opening = `${value === 2 ? '起点' : `到${value - 1}为止`}${isSure ? '' : '似乎'}符合${name}`;
    return `${opening}，但${value}应该填在${beside(value - 1, offset)}，即${cell(belongs)}。`;
  },
  fromZero: (name) => `填法符合${name}，只是每个数都小了1。`,
  lookAt(value, situation, isFirst) {
    if (situation === 'start') return '看看你的程序是怎么填第一个数的。';
    if (situation === 'end') return '看看循环的结束条件。';
    return `填${value}时${isFirst ? '第一次' : '要'}${situations[situation]}，看看你的程序这时是怎么做的。`;
  },
  lacksLast: (value) => `只少了${value}，看看循环有没有包括 n × n。`,
  stops: (value) => `从${value}起的数都没有：程序可能停了、崩溃了，或者走出了方阵。`,
  covered: (first, last) => `有些格子被后面的数盖住了，所以第一个错的数可能是${first}到${last}中的任何一个。`,
  printedBy: ([first, second]) =>
    `如果程序${first}，输出正好是这样${second ? `；如果${second}，也是这样` : ''}。`,
  put: (value, at) => `你的${value}在${cell(at)}。`,
  askForOrder5: '很多错误在3阶看不出来，请再检查一下5阶的输出。',
  ifProgram: '如果这是程序的输出：',
  nearMethod: (method, fault) => `填法接近${asMethod(nameOf(method))}，但${fault}。`,
  wrongCells: (count, first) => `共涉及${count}格，第一格在${cell(first)}。`,
  joined: (sentences) => sentences.join(''),
  cross: '× 是你填的位置',
  caption: (value) => `${value}该填在哪里`,
  picture: (value) => `填到${value}为止的路线，箭头指向它该填的位置。`,
  stageCaption: '要检查的格子',
  marked: '你的方阵，出错的格子已标出。',
};

export const differences: Words['differences'] = {
  line: ({ expected, got }) => {
    const [wanted, found] = excerpts(expected, got);
    return `内容不一致。\n应为 ${wanted}\n实为 ${found}`;
  },
  'not-a-number': ({ got, n }) => `这里应该是${n}阶幻方里的一个数，却出现了${quoted(got)}。`,
  'not-normal': ({ n }) => `这个${n}阶方阵不是由1到${n * n}组成的幻方。`,
  'ends-early': ({ n }) => `${n}阶幻方还没写完，输出就结束了。`,
  extra: ({ got }) => `最后一个幻方后面多了${quoted(got)}。`,
  trailing: '最后一个幻方后面不能有任何内容，空行也不行。',
};

export const judging: Words['judging'] = {
  verdicts: { accepted: '答案正确', presentation: '格式错误', wrong: '答案错误' },
  at: (line, difference) => `第${line}行：${difference}`,
};

export const layoutFaults: Words['layoutFaults'] = {
  'header-sum': ({ sum, n, constant }) =>
    `标题行写的是 sum=${sum}，但${n}阶的幻和是${constant}。请输出 n × (n × n + 1) / 2。`,
  'header-spacing': ({ header }) => `评测系统要求标题行与“${header}”完全一致。`,
  padding: ({ row, width }) =>
    `第${row}行的空格不符合评测要求。每个数（包括第一个）都要先输出一个空格，再按${width}个字符的宽度右对齐，最后一个数后面不要有任何内容。`,
  gap: '评测系统要求这个标题行前面正好有一个空行。',
};
