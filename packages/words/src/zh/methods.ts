import type { MethodId } from '../en/methods.js';
import { say } from '../facts.js';
import type { Words } from '../locale.js';
import type { LineValue, Parameter, WalkChange } from '../nouns.js';
import {
  and,
  asMethod,
  cell,
  coordinates,
  line,
  move,
  nameOf,
  or,
  quantities,
  quoted,
  sides,
  walkRule,
} from './phrases.js';

export const methods: Words['methods'] = {
  auto: '与 MATLAB 和 Octave 的 magic(n) 结果相同',
  merzirac: '从第一行正中开始，每次向上1格、向右1格；遇到有数的格子，改为向下1格',
  loubere: '从中心格的上一格开始，每次向上1格、向右1格；遇到有数的格子，改为向上2格',
  horse: '随机选一个可行的起点，每次向下2格、向右（或向左）1格；遇到有数的格子，改为向下1格',
  'doubly-even': '先按顺序填数，再把每个4×4方块对角线上的数换成互补数',
  strachey: '拼起四个奇数阶幻方，把其中三个的数加大，再交换几列',
  lozenge: '奇数填在中间的菱形里，偶数填在四角',
  moschopoulos: '从第一行正中开始，每次向下2格、向右1格；遇到有数的格子，改为向下4格',
  lux: '一块一块地走过2×2方块，每块按 L、U 或 X 的形状填数',
  bordered: '用成对的互补数给中间的幻方一圈圈镶边，里面每一层都是幻方',
  composite: '把一个幻方的每一格换成另一个幻方，并把其中的数依次加大',
  'most-perfect': '每个2×2方块的和都相等，对角线上相距 n/2 格的两数互补',
  pandiagonal: '出界后从对边绕回的对角线，和也等于幻和',
  random: '用种子随机生成的幻方',
  walk: '起点、常规步和避让步都由你来定',
  associative: '关于中心对称的两格，和都相等',
  ultramagic: '关于中心对称的两格，和都相等；泛对角线的和也等于幻和',
  franklin: 'V 形对角线和泛对角线的和都等于幻和，半行的和是幻和的一半',
  bimagic: '每个数平方后仍是幻方',
  trimagic: '每个数平方或立方后仍是幻方',
  prime: '用互不相同的质数，幻和尽可能小',
  multiplicative: '每行、每列、每条对角线的积都相等',
};

/** Each completes "适用于……". */
export const orders: Words['orders'] = {
  all: '除2阶以外的所有阶数',
  'from-3': '3阶及以上',
  odd: '奇数阶（1、3、5……）',
  'doubly-even': '双偶数阶（4的倍数，即4、8、12……）',
  'singly-even': '单偶数阶（4k + 2，即6、10、14……）',
  products: '两个不小于3的数相乘得到的阶数（9、12、15……）',
  pandiagonal: '除3阶和 4k + 2 阶以外的所有阶数',
  associative: '除 4k + 2 阶以外的所有阶数',
  ultramagic: '除3阶、4阶和 4k + 2 阶以外的所有阶数',
  'multiples-of-8': '8的倍数阶',
  bimagic: '8阶、16阶、32阶、奇数的平方阶（9、25……），以及它们相乘得到的阶数',
  trimagic: '32阶和1024阶',
  prime: '3到30阶',
  multiplicative: '3到100阶',
};

const PARAMETERS: Record<Parameter, string> = {
  start: '起点',
  direction: '方向',
  step: '常规步',
  break: '避让步',
};

const OWN_NUMBERS = {
  sum: '所以不能指定幻和。请去掉幻和。',
  lesson: '也没有可以照着做的步骤。请直接生成，不要用 explain。',
  normal: '而这里需要由1到 n² 组成的幻方。请换一种方法。',
};

const way = (method: MethodId) => asMethod(nameOf(method));

const squareBy = (method: MethodId) => `${nameOf(method).replace(/幻方$/, '')}幻方`;

const tryOrders = (nearest: readonly number[]) => `试试${or(nearest.map((n) => `${n}阶`))}。`;

/** "幻和15" or "幻积216" */
export function lineValue({ kind, value }: LineValue): string {
  const { length } = `${value}`;
  return kind === 'product' && length > 30 ? `幻积是${length}位数` : `${quantities[kind]}${value}`;
}

export const clauses: Words['clauses'] = {
  method: ({ method }) => methods[method],
  'stands-for': ({ method }) => `${nameOf(method)}：${methods[method]}`,
  walk: (walk) => walkRule(walk, walk.eitherSide),
  shifted: ({ by }) => `再把每个数都加上${by}`,
  'shifted-unevenly': '再把各数加上不同的量来凑出幻和，所以只保证行、列和对角线的和相等',
  substituted: ({ method }) =>
    `按这个幻和，${squareBy(method)}里会有小于1的数，所以换了一个幻方，只保证行、列和对角线的和相等`,
};

export const building: Words['building'] = {
  rule: (parts) => parts.map((part) => say(clauses, part)).join('。'),
  title({ method, naming: { alias, changes }, adjusted }) {
    const name = nameOf(method);
    const remarks = [
      alias && !name.includes(alias) && alias,
      changes.length > 0 && `自选${and(changes.map((change) => PARAMETERS[change]))}`,
      adjusted && '已调整',
    ].filter(Boolean);
    return remarks.length > 0 ? `${name}（${remarks.join('，')}）` : name;
  },
  name: nameOf,
  names: ({ id }) => `${nameOf(id)} (${id})`,
  shortfall: ({ method, n, found, wanted, randomHasMore }) =>
    `只有${found}个幻方，不够${wanted}个：按这些选项，${way(method)}生成不了更多的${n}阶幻方。${randomHasMore ? `用${way('random')}可以得到更多。` : ''}`,
  aboutNames: [
    '英文名 merzirac 和 loubere 沿用经典 C 语言教学程序的叫法。课堂上的罗伯法是这里的 merzirac，不是 loubere。',
    '数学史上，前一种走法归功于罗伯（de la Loubère），后一种归功于巴舍（Bachet de Méziriac），正好与英文名相反，所以请以走法为准。',
  ],
};

const MISSING = { rows: '各行', columns: '各列', diagonal: '主对角线', antidiagonal: '副对角线' };

export const walkFlaws: Words['walkFlaws'] = {
  collides: ({ value }) => `填到${value}时会回到已经有数的格子`,
  misses: ({ lines }) => `${and(lines.map((each) => MISSING[each]))}的和不等于幻和`,
};

/** "把起点改为第1行第3列，把避让步改为向下1格" */
export const walkChange = ({ start, step, breakMove }: WalkChange) =>
  [
    start && `把起点改为${cell(start)}`,
    step && `把常规步改为${move(step)}`,
    breakMove && `把避让步改为${move(breakMove)}`,
  ]
    .filter((part) => part !== undefined)
    .join('，');

const guessed = ({ name, builds }: { name: string; builds?: keyof typeof orders }) =>
  builds ? `如果你想用“${name}”，它只适用于${orders[builds]}。` : `你是想用“${name}”吗？`;

export const buildingMistakes = {
  'walk-fails': ({ flaw, fix }) =>
    `这种走法填不出幻方：${say(walkFlaws, flaw)}。${walkChange(fix)}就可以了。`,
  'not-a-move': ({ text }) =>
    `看不懂${quoted(text)}该怎么走。请写成“上1，右1”这样，或者写出向下的行数和向右的列数：-1,1。`,
  'bad-move': ({ most }) => `一步用两个整数表示：向下的行数和向右的列数，都要在-${most}到${most}之间。`,
  'step-and-direction': '常规步里已经有方向了。step 和 direction 只能给一个。',
  'bad-order': ({ n }) => `阶数就是行数，要是从1起的整数，比如5。${n}不能作阶数。`,
  'order-too-large': ({ n, most }) => `${n}阶太大了，最大是${most}阶。`,
  'order-2': '2阶幻方不存在：要让和都相等，四个数就只能全都一样。试试3阶。',
  'unknown-method': ({ name, guess, offered }) =>
    `没有${quoted(name)}这种方法。${guess ? guessed(guess) : ''}可以选${or(offered.map(nameOf))}。`,
  'not-a-method': ({ name, option }) => `${quoted(name)}不是一种方法。请改写成 ${option}。`,
  'unsupported-order': ({ method, builds, n, nearest, offered }) =>
    `${way(method)}适用于${orders[builds]}。${tryOrders(nearest)}要生成${n}阶的，请用${or(offered.map(nameOf))}。`,
  'none-exists': ({ method, n, nearest }) => `${n}阶的${squareBy(method)}不存在。${tryOrders(nearest)}`,
  'cannot-build': ({ method, builds, n, nearest }) =>
    `我生成不了${n}阶的${squareBy(method)}，不过它也许存在。我的方法适用于${orders[builds]}。${tryOrders(nearest)}`,
  'own-numbers': ({ method, wish }) => `${way(method)}会自己选数，${OWN_NUMBERS[wish]}`,
  'bad-cube-order': ({ n, min, max }) =>
    `${n === 2 ? '2阶幻立方不存在。' : ''}我能生成${min}到${max}阶的幻立方。`,
  'needs-every-cell': ({ at }) => `这需要每一格都有数，可${cell(at)}是空的。请把它填上，或者先求解。`,
  'unsupported-parameter': ({ parameter, takers }) =>
    `这种方法不能指定${PARAMETERS[parameter]}。请去掉它，或者用奇数阶并选${or(takers.map(nameOf))}。`,
  'bad-direction': '方向只能是向左（left）或向右（right）。',
  'bad-count': '个数要是从1起的整数。',
  'bad-seed': `种子是0到${Number.MAX_SAFE_INTEGER}之间的整数，比如42。`,
  'count-too-large': ({ method, most }) => `${way(method)}一次最多生成${most}个幻方。请减少个数。`,
  'start-outside': ({ start, n }) =>
    `起点 ${start.row},${start.column} 在方阵外面。行号和列号都是从1到${n}。`,
  'bad-start': ({ start, direction, misses, constant, nearest, otherWay }) =>
    `从${cell(start)}${sides[direction]}走，` +
    `${misses.map((miss) => `${line(miss.line)}的和是${miss.sum}`).join('，')}，而不是${constant}。` +
    `最近的可行起点（行,列）：${or(nearest.map(coordinates))}。` +
    (otherWay ? `也可以不换起点，改为${sides[otherWay]}走。` : ''),
  'too-large-for-sum': ({ most }) => `指定幻和时，最大是${most}阶。`,
  'sum-needs-thirds': ({ sum, nearest }) =>
    `用整数填不出幻和是${sum}的3阶幻方：幻和是中心数的3倍，中心数就得是${sum}/3。试试把幻和改成${or(nearest.map(String))}，或者改用4阶。`,
  'too-large-to-explain': ({ most, smaller }) =>
    `讲解最多到${most}阶。${smaller ? `不管几阶，规则都一样，试试${smaller}阶吧。` : '这种方法没有这么小的幻方。请直接生成，不要用 explain。'}`,
  'bad-width': ({ least, most }) => `宽度最小是${least}，这样才放得下最长的数；最大是${most}。`,
} satisfies Partial<Words['mistakes']>;

export const birthdayNotes: Words['birthdayNotes'] = {
  'must-repeat': '这个日期填不出既没有负数、又没有重复的幻方。这一个的重复已经最少了。',
  'date-repeats': '日期本身有重复的数，其他的数都不重复。',
};
