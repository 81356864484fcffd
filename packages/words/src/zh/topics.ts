import type { Words } from '../locale.js';

export const topics: Words['topics'] = {
  sum: '幻和是怎么来的',
  centre: '中心和四个角',
  'new-from-old': '旧幻方变新幻方',
  tricks: '解难题的窍门',
  siamese: '罗伯法的道理',
};

export const teaching: Words['teaching'] = {
  'all-together': ({ all }) => `一个数都还没填，就能知道幻和。不管1到9怎么摆，它们加起来总是${all}。`,
  'shared-by-rows': ({ all, sum }) =>
    `3行正好把每个数用一次，而且每行的和要相等。所以把${all}平均分成3份，每行是${sum}。每列和对角线也要和它一样。`,
  'paired-off': ({ n, last, pairs, pair, sum }) =>
    `更大的幻方也一样。要很快算出1加到${last}，可以首尾配对：一共${pairs}对，每对是${pair}。再平均分给${n}行，每行是${sum}。`,
  'which-sum': ({ first, last }) => `用${first}到${last}这九个数可以填成幻方。每行的和会是多少？`,
  'shared-by-cells': ({ all }) => `这是把${all}分给了9个格子。要求的是一行分到多少。一共有几行？`,
  'usual-sum': ({ usual, made, all }) =>
    `${usual}是用1到9时的幻和。3行${usual}只有${made}，可这些数加起来是${all}。`,
  'not-shared': ({ all }) => `${all}是九个数的总和。一行只分到其中的一份。`,
  'sum-found': ({ all, sum }) =>
    `3行平分${all}，每行是${sum}。这个办法总能用：把所有的数加起来，再除以行数。`,

  'four-lines': ({ sum, crossing }) =>
    `经过中心的线有4条：一行、一列和两条对角线。用1到9时，每条线的和是${sum}，4条线合起来就是${crossing}。`,
  'centre-counted': ({ all, extra, centre }) =>
    `这4条线把每格算了一次，得${all}，中心还多算了3次。所以3个中心数是${extra}，中心数就是${centre}。3阶幻方的中心数总是幻和的三分之一。`,
  'opposite-pairs': ({ centre, sum, pair }) =>
    `相对的两格加上中间的${centre}得${sum}，所以这两格的和是${pair}。其余的数就配成了四对。哪些放在角上呢？`,
  'too-few-ways': ({ value, sum }) =>
    `角在3条线上，所以角上的数要有3种凑成${sum}的方法。试试${value}：只有2种。所以${value}只能放在边的中间，那里只有2条线经过。`,
  'corners-and-sides': ({ corners, sides }) =>
    `${sides.join('、')}都只有2种凑法。${corners.join('、')}有3种，所以它们在角上。把成对的数放在相对的角上，每条边就只剩一个空格了。`,
  'which-corner': ({ first, last, sum }) => `现在改用${first}到${last}，幻和是${sum}。哪个数可以放在角上？`,
  'is-the-centre': ({ value, sum }) => `${value}是${sum}的三分之一，所以它只能在中心。`,
  'not-a-corner': ({ value, sum }) =>
    `${value}只有2种凑成${sum}的方法，而角上需要3种。关键不在是不是偶数，要数一数有几种凑法。`,
  'corner-found': ({ value, sum }) =>
    `${value}有3种凑成${sum}的方法，经过角的每条线各用一种。这次角上是奇数：关键在于有几种凑法。`,

  turned: ({ versions }) =>
    `把幻方旋转或翻转一下。每条线上的数没有变，所以还是幻方。这样一共有${versions}种，用1到9再没有别的填法。`,
  added: ({ plus, gain, sum }) =>
    `把每个数都加上${plus}。每条线有3个数，所以都多了${gain}，仍然相等，都是${sum}。都减去同一个数也可以。`,
  multiplied: ({ times, sum }) =>
    `把每个数都乘${times}。每条线的和也跟着乘${times}，都是${sum}。都除以同一个数也可以，这样能得到分数幻方。`,
  'evenly-spaced': ({ times, plus, numbers }) =>
    `两招一起用，间隔相等的九个数就都能填了。比如${numbers.slice(0, 3).join('、')}……${numbers.at(-1)}，间隔是${times}：先乘${times}，再加${plus}。`,
  'add-what': ({ sum, wanted }) => `幻和是${sum}，想让它变成${wanted}。每个数要加上几？`,
  'gain-shared': ({ plus, gain }) => `每条线还差${gain}。由3个数平分，每个数加 ${gain} ÷ 3 = ${plus}。`,
  'start-forgotten': ({ plus, wanted, sum }) =>
    `这样幻和是${sum}。3个${plus}确实是${wanted}，可每条线原来并不是0。每条线还差多少？`,
  'gain-not-shared': ({ gain, sum }) =>
    `这样幻和是${sum}。每条线确实还差${gain}，可你给线上的3个数都加了这么多。`,

  'crossing-trick':
    '不知道幻和怎么办？找两条在同一个空格相交的线。这个空格两条线都有，所以两条线上其余的数，和一定相等。',
  'centre-trick':
    '3阶幻方的幻和是中心数的3倍。所以相对两格的和是中心数的2倍，中心数就是它们的平均数。这样幻和也知道了。',
  'corner-trick': '在3阶幻方里选一个角，找到不挨着它的两条边。角上的数，就是这两条边中间两个数的平均数。',
  'corner-proof':
    '为什么？这3条线在J相交，得到前两个等式。把它们相加，再减去第三个等式（就是中心数的窍门），剩下的就是最后一个。',
  'block-trick': ({ sum }) =>
    `4阶幻方四个角的和也等于幻和，这里是${sum}。中心的四格，还有相对两条边中间的四格，也都是这样。`,
  'block-proof':
    '四个角为什么是这样？把第一行、最后一行和两条对角线加起来，再减去中间两列。剩下2个幻和，正好是四个角各算两次。',
  'which-number': '这是一个幻方，但不知道幻和。右上角应该填几？',
  'other-corner': ({ value }) =>
    `窍门没错，但角找错了：${value}在不挨着这两格的那个角上。找找哪两条线在同一个空格相交。`,
  'lines-differ': ({ rest, other }) =>
    `最后一行和最后一列共用一个空格。不算它，这一行是${rest}，你的这一列是${other}。它们应该相等。`,
  'crossing-found': ({ rest, known, value }) =>
    `最后一行和最后一列共用一个空格，所以其余的数，和都是${rest}。要填的是 ${rest} - ${known} = ${value}。`,

  laps: ({ n }) =>
    `从第一行正中开始，每次往右上走，出了边就从对面进来。填完${n}个数，前面被挡住了，这算一圈。往下一格，再走下一圈。`,
  'base-and-place': ({ n, bases }) =>
    `为什么这样就是幻方？把每个数拆成两部分：这一圈的基数（${bases.join('、')}），加上它在这一圈里的序号（1到${n}）。`,
  'every-base': ({ baseTotal }) =>
    `先只看基数。每一圈都斜着走，每行、每列正好经过一次。所以每行、每列里各种基数都有一个，和是${baseTotal}。`,
  'every-place': ({ n, baseTotal, placeTotal, sum }) =>
    `再看序号。每圈的起点比上一圈往下2格、往左1格。因为${n}是奇数，每行、每列里各个序号都有一个，和是${placeTotal}。加上${baseTotal}，就是${sum}。`,
  'falling-diagonal': ({ sum }) =>
    `还剩两条对角线。这一条和每一圈相交一次，在这个幻方里，各个序号也正好都有一个。所以和是${sum}。`,
  'rising-diagonal': ({ n, base, baseTotal }) =>
    `这一条正好是一整圈，同一个基数出现${n}次。只有中间的基数${base}能这样凑成${baseTotal}。从第一行正中开始，这一圈就正好落在这里。`,
  'which-lap': ({ n }) => `用罗伯法填${n}阶幻方。哪些数会落在这条对角线上？`,
  'other-lap': ({ made, sum }) =>
    `这一圈的和是${made}，可一条线需要${sum}。它落在别的地方。哪一圈才是正中间的？`,
  'middle-lap': ({ sum }) => `这是正中间的一圈，只有它的和是${sum}。前面的几圈太小，后面的几圈太大。`,
};
