import { say } from '../facts.js';
import type { Words } from '../locale.js';
import { chain } from '../notation.js';
import type { LineName, Requirement } from '../nouns.js';
import { demands, numberList } from './answering.js';
import { and, cell, line, or, plainLine, quantities, quoted, requirements } from './phrases.js';

const BLOCKS = {
  corners: '四个角',
  centre: '中间四格',
  'top-and-bottom': '第一行和最后一行中间的四格',
  sides: '第一列和最后一列中间的四格',
};

const TRICKS = {
  third: '3阶幻方的幻和是中心数的3倍',
  centre: '3阶幻方的中心数是相对两格的平均数',
  corner: '3阶幻方角上的数，是离它较远的两条边中间两个数的平均数',
};

export const deductionsNaming = (line: (name: LineName) => string): Words['deductions'] => ({
  'sum-given': ({ value }) => `题目给出了幻和：${value}`,
  'sum-of-set': ({ n, numbers, total, value }) =>
    `${numberList(numbers)}的总和是${total}，平均分给${n}行，每行是 ${total} ÷ ${n} = ${value}`,
  'one-gap': ({ line: name, sum, terms, value }) =>
    `${line(name)}只差一个数：${chain([sum, ...terms], '-')} = ${value}`,
  'complete-line': ({ line: name, terms, value }) =>
    `${line(name)}已经填满，可以得出幻和：${terms.length > 0 ? `${chain(terms)} = ` : ''}${value}`,
  'centre-from-sum': ({ sum, value }) => `3阶幻方的中心数是幻和的三分之一：${sum} ÷ 3 = ${value}`,
  'sum-from-centre': ({ centre, value }) => `${TRICKS.third}：3 × ${centre} = ${value}`,
  'centre-halfway': ({ terms, value }) => `${TRICKS.centre}：(${chain(terms)}) ÷ 2 = ${value}`,
  'crossing-lines': ({ lines: [a, b], terms, less, at, value }) =>
    `${line(a)}和${line(b)}共用一个空格，所以它们其余各格的和相等，${cell(at)}就是 ${chain([chain(terms), ...less], '-')} = ${value}`,
  corner: ({ at, terms, value }) => `${TRICKS.corner}，所以${cell(at)}是 (${chain(terms)}) ÷ 2 = ${value}`,
  'block-of-four': ({ block, sum, terms, value }) =>
    `4阶幻方${BLOCKS[block]}加起来也等于幻和：${chain([sum, ...terms], '-')} = ${value}`,
  'only-fit': ({ value, at }) => `在还没用过的数里，只有${value}能让经过${cell(at)}的每条线都凑成幻和`,
  'pairs-round-centre': ({ total, pairs }) =>
    `相对两格的和是${total}，所以其余的数围着中心两两配对：${pairs.map((pair) => chain(pair)).join('、')}`,
  'corner-numbers': ({ sum, numbers }) =>
    `角上的数在三条线上。除了中心数，只有${and(numbers)}有三种方法凑成${sum}，所以它们在四个角上`,
  'corner-choice': ({ options, side, at, value }) =>
    (side ? `${line(side.line)}两个角上的数加起来要是${side.needed}。` : '') +
    (options.length > 1
      ? `${cell(at)}可以填${or(options)}，区别只是把幻方旋转或翻转。这里取${value}`
      : `${cell(at)}只能填${value}`),
  'letter-from-lines': ({ blanks, lines, sum, collected, letter, value }) => {
    const naming = blanks.map(({ name, at }) => `${cell(at)}为 ${name}`);
    const simpler = collected.length > 0 ? `，即 ${collected.join(' = ')}` : '';
    const named = and(lines.map((each) => line(each.line)));
    const equation = [...lines.map(({ terms }) => chain(terms)), ...(sum ? [sum] : [])].join(' = ');
    const reason = `${naming.length > 0 ? `设${naming.join('，')}。` : ''}${named}的和${sum ? `${lines.length > 1 ? '都' : ''}等于幻和` : '相等'}：${equation}${simpler}，所以`;
    return `${lines.length > 0 ? reason : '把所有线的方程联立起来，得'} ${letter} = ${value}`;
  },
  'letter-from-trick': ({ trick, multiple, terms, letter, value }) =>
    `${TRICKS[trick]}：${multiple} = ${chain(terms)}，所以 ${letter} = ${value}`,
  'letter-from-cell': ({ expression, holds, letter, value }) =>
    `${expression} = ${holds}，所以 ${letter} = ${value}`,
  'cell-from-letters': ({ known, expression, value }) =>
    `已知 ${known.join('，')}，所以 ${expression} = ${value}`,
  'product-given': ({ value }) => `题目给出了幻积：${value}`,
  'product-of-set': ({ n, value }) => `所有数的积是 ${value}^${n}，共有${n}行，所以每行的积是${value}`,
  'product-of-line': ({ line: name, terms, value }) =>
    `${line(name)}已经填满，可以得出幻积：${terms.join(' × ')} = ${value}`,
  'product-gap': ({ line: name, product, terms, value }) =>
    `${line(name)}只差一个数：${[product, ...terms.map((term) => (term.includes('/') ? `(${term})` : term))].join(' ÷ ')} = ${value}`,
  'product-centre': ({ centre, product }) =>
    `3阶幻方的幻积是中心数的立方：${centre} × ${centre} × ${centre} = ${product}`,
  'centre-between': ({ terms, value }) =>
    `3阶幻方中心数的平方等于相对两格的积：${terms.join(' × ')} = ${value} × ${value}`,
});

export const deductions = deductionsNaming(line);

const kinds = (required: readonly Requirement[]) =>
  `${required.length > 1 ? '同时' : ''}是${and(required.map((each) => requirements[each]))}`;

export const obstacles: Words['obstacles'] = {
  'centre-disagrees': ({ centre, forced, sum }) => `中心数是${centre}，幻和就只能是${forced}，不是${sum}。`,
  'line-disagrees': ({ line: name, total, sum }) => `${plainLine(name)}算出来是${total}，不是${sum}。`,
  'equations-disagree': '各行、各列和对角线的方程互相矛盾。',
  'order-2': '四个不同的数填不出2阶幻方。',
  'sum-disagrees': ({ numbers, constant }) => `用${numberList(numbers)}来填，幻和一定是${constant}。`,
  'product-disagrees': ({ product }) => `用这些数来填，幻积一定是${product}。`,
  'uneven-set': ({ n }) => `这些数没法平均分给${n}行。`,
  'needs-root': '有一格得填开方开不尽的数，它写不成分数。',
  'clue-not-allowed': ({ numbers, value, at }) =>
    `${cell(at)}的${value}不在要用的数（${numberList(numbers)}）里。`,
  'clue-repeated': ({ value }) => `已知数里，${value}出现的次数太多了。`,
  'result-not-allowed': ({ numbers, value, at }) =>
    `${cell(at)}只能填${value}，可它不在要用的数（${numberList(numbers)}）里。`,
  'result-repeated': ({ value, at }) => `${cell(at)}只能填${value}，可这个数已经用过了。`,
  'out-of-reach': ({ line: name, needed }) => `${plainLine(name)}还差${needed}，剩下的数凑不出来。`,
  'centre-elsewhere': ({ at }) => `${cell(at)}的数要用在别处。想想中心必须填哪个数？`,
  'no-partner': ({ value, partner }) => `这些数要围着中心两两配对，可是没有${partner}放在${value}的对面。`,
  'sides-miss': '不管各对数怎样围着中心摆，外圈总有一行或一列凑不成幻和。',
  'too-few-corners': ({ sum }) => `角上的数在三条线上，可是中心周围有三种方法凑成${sum}的数不到四个。`,
  misplaced: ({ value, at, isInCorner, sum }) =>
    isInCorner
      ? `${cell(at)}的${value}不能在角上：它没有三种方法凑成${sum}。`
      : `${cell(at)}的${value}必须在角上：中心周围只有四个数有三种方法凑成${sum}。`,
  'none-of-order': ({ n, requirements: required }) =>
    `用等差的数填成的${n}阶方阵，不可能${kinds(required)}。`,
  'lacks-requirement': ({ requirements: required }) => `有这些已知数的方阵，不可能${kinds(required)}。`,
  'search-exhausted': '所有填法都试过了，剩下的数怎么放都不行。',
};

export const progress: Words['progress'] = {
  'right-so-far': '到目前为止都对，还能填完。',
  'right-with-any-numbers': ({ n }) => `如果可以用任意的数，到目前为止都对；只用1到${n * n}就不行。`,
  unsettled: '填满的线都没有错，但我来不及判断它还能不能填完。',
  'breaks-demand': ({ kind }) => `已经没法在满足“${demands[kind]}”的条件下填完了。`,
  'demand-unsettled': ({ kind }) => `各条线还能填完，但我不确定能不能满足“${demands[kind]}”。`,
  'wrong-line': ({ line: name, total, target }) =>
    `${plainLine(name)}错了：算出来是${total}，不是${target}。`,
  'lines-differ': ({ lines }) =>
    `${lines.map((each) => `${plainLine(each.line)}算出来是${each.total}`).join('，可是')}，其中有一条错了。`,
  'dead-line': ({ line: name, reason }) =>
    `${plainLine(name)}已经没法填完了。${reason ? `${say(obstacles, reason)}` : ''}`,
  'cannot-finish': ({ reason }) =>
    `已经没法填完了。${reason ? say(obstacles, reason) : '单看哪一条线都看不出原因。'}`,
};

const RESTS = {
  search: '简单的推理到这里就走不下去了，剩下的是搜索出来的。',
  equations: '简单的推理到这里就走不下去了，剩下的是联立各条线的方程解出来的。',
  choice: '已知数还不能确定答案，剩下的是我选的。',
};

export const solvingNotes: Words['solvingNotes'] = {
  'option-wins': ({ option, stated }) =>
    `选项 ${option} 和题目里${stated === 'numbers' ? '' : '的'}${quantities[stated]}不一致，我以选项为准。`,
  'sum-overruled': ({ stated, given }) => `题目里是${stated}，选项里却是${given}。我以选项为准。`,
  'zeros-are-numbers': '每个0都当作数来读。空格请写成 _。',
  'needs-thirds': ({ centre }) => `用整数得不到这个幻和：中心数得是${centre}。`,
  'not-normal': ({ n }) => `用1到${n * n}填不出来，所以我放宽到了任意数。`,
  'rest-filled': ({ by }) => RESTS[by],
};

export const solving: Words['solving'] = {
  outcomes: {
    unique: '解出来了，只有这一个解。',
    multiple: '有多个解，这是其中一个。',
    solved: '解出来了。还不能确定有没有别的解。',
    impossible: '无解。',
    'gave-up': '我放弃了：规定的时间里搜索不完，不过它仍可能有解。请多给一个已知数，或者允许用任意数。',
  },
  partial: '这个方阵符合题目的一部分条件。',
  impossibleAsRead: '按我对题目的理解，无解。',
  impossibleUnder: (texts) => `按照${texts.map((text) => quoted(text, 50)).join('和')}，无解。`,
  without: {
    possible: '去掉这些话就有解。',
    impossible: '去掉这些话也无解。',
    unknown: '我不能确定去掉这些话是否有解。',
  },
  inTermsOf: (letters, sum) => `已用${letters.join('、')}表示。不论取什么值，每条线的和都是${sum}。`,
  answers: {
    answer: (name, value, choice) =>
      name === value ? `${name}可以是任意数` : `${name} = ${value}${choice ? `，选${choice}` : ''}`,
    joined: (answers) => answers.join('；'),
    inThisSolution: (answers) => `在这个解里，${answers}。题目可能还允许别的值。`,
  },
  count(count, distinct, isLowerBound) {
    if (count === null) return '有无穷多个解。请给出要用的数，我才能数出有几个。';
    const figure = (value: number) => `${isLowerBound ? '至少' : ''}有${value}个`;
    const alike = distinct && count > 1 ? `；旋转、翻转后相同的只算一个，则${figure(distinct)}` : '';
    return `${figure(count)}解${alike}。${isLowerBound ? '没能全部数完。' : ''}`;
  },
  notOneSolution: (isSure) => `它${isSure ? '' : '可能'}不止一个解，哪一个都算对。`,
  countNeedsSet: '至少有1个解。请给出要用的数，我才能数出有几个。',
  letters: (values) =>
    Object.entries(values)
      .map((pair) => pair.join(' = '))
      .join('，'),
};
