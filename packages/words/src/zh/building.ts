import type { MethodId } from '../en/methods.js';
import { say } from '../facts.js';
import type { Words } from '../locale.js';
import type { LineValue, Parameter, WalkChange } from '../nouns.js';
import { methods, orders } from './methods.js';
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

const PARAMETERS: Record<Parameter, string> = {
  start: '起点',
  direction: '方向',
  step: '常规步',
  break: '避让步',
};

const OWN_NUMBERS = {
  sum: '所以不能指定幻和。请去掉幻和。',
  lesson: '也没有可以照着做的步骤。请直接生成幻方。',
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
  method: ({ method }) => methods[method].rule,
  'stands-for': ({ method }) => `${nameOf(method)}：${methods[method].rule}`,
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
  names: (id) => `${nameOf(id)}（${id}）`,
  withRule: (name, rule) => `${name}：${rule}`,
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
const walkChange = ({ start, step, breakMove }: WalkChange) =>
  [
    start && `把起点改为${cell(start)}`,
    step && `把常规步改为${move(step)}`,
    breakMove && `把避让步改为${move(breakMove)}`,
  ]
    .filter((part) => part !== undefined)
    .join('，');

function nearMethods(
  guess: { name: string; builds?: keyof typeof orders } | undefined,
  offered: readonly MethodId[],
): string {
  const others = or(offered.map(nameOf));
  if (!guess) return `可以试试${others}。`;
  if (!guess.builds) return `你是想用“${guess.name}”吗？也可以试试${others}。`;
  return `如果你想用“${guess.name}”，它只适用于${orders[guess.builds]}。可以试试${others}。`;
}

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
    `没有${quoted(name)}这种方法。${nearMethods(guess, offered)}`,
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
    `最近的可行起点（行，列）：${or(nearest.map(coordinates))}。` +
    (otherWay ? `也可以不换起点，改为${sides[otherWay]}走。` : ''),
  'too-large-for-sum': ({ most }) => `指定幻和时，最大是${most}阶。`,
  'sum-needs-thirds': ({ sum, nearest }) =>
    `用整数填不出幻和是${sum}的3阶幻方：幻和是中心数的3倍，中心数就得是${sum}/3。试试把幻和改成${or(nearest.map(String))}，或者改用4阶。`,
  'too-large-to-explain': ({ most, smaller }) =>
    `讲解最多到${most}阶。${smaller ? `不管几阶，规则都一样，试试${smaller}阶吧。` : '这种方法没有这么小的幻方。请直接生成幻方。'}`,
  'bad-width': ({ least, most }) => `宽度最小是${least}，这样才放得下最长的数；最大是${most}。`,
} satisfies Partial<Words['mistakes']>;

export const birthdayNotes: Words['birthdayNotes'] = {
  'must-repeat': '这个日期填不出既没有负数、又没有重复的幻方。这一个的重复已经最少了。',
  'date-repeats': '日期本身有重复的数，其他的数都不重复。',
};
