import type { Words } from '../../locale.js';
import { lineValue } from '../building.js';
import { cell, orTyped, quoted, sides } from '../phrases.js';
import { difficulties, numberKinds } from '../playing.js';
import { privateOption } from './general.js';

const squareOptions = {
  method: '用哪种方法生成（默认自动）',
  theme: '图片的配色',
  start: '走法的起点，写成“行，列”，比如 1,3',
  step: '常规步：每次怎么走，比如“上1，右1”',
  break: '避让步：被挡住时怎么走，比如“下1”',
  direction: '马步朝哪边跳',
  seed: '种子，用来重现随机的幻方',
  private: privateOption,
};

export const magic: Words['bot']['magic'] = {
  command: (largest) => ({
    description: '生成一个幻方',
    options: {
      ...squareOptions,
      n: `阶数，也就是行数，从1到${largest}`,
      format: '用代码块、图片还是文件',
      style: '图片显示的内容',
      count: '要几个不同的幻方',
      sum: '用互不相同的整数填出这个幻和',
    },
  }),
  heading: (n, title, lines, seed) =>
    `**${n}×${n} ${title}** · ${lineValue(lines)}${seed === undefined ? '' : ` · 种子${seed}`}`,
  rule: (rule) => `${rule}。`,
  origin: (start, direction) => `起点：${cell(start)}${direction ? `，${sides[direction]}走` : ''}`,
  heatMap: '数太多，写不下，所以画成了热力图：颜色从最小的数渐变到最大的数。',
  allSums: (n, lines) =>
    `全部${n}行、${n}列和两条对角线的${lines.kind === 'sum' ? `和都是${lines.value}` : `积都相等，${lineValue(lines)}`}。`,
  sums: ({ rows, columns, diagonals }) =>
    `各行：${rows.join('、')}\n各列：${columns.join('、')}\n对角线：${diagonals.join('、')}`,
  picture: (n, title, lines, hasDigits) =>
    `一个${n}阶幻方${hasDigits ? '' : '的热力图'}，${title}，${lineValue(lines)}。`,
  cannotHold: (several) =>
    `一条消息放不下${several ? '这些' : '这个'}幻方。文字最多能放下一个21阶的幻方。需要更多，请私信我。`,
  attached: '太长了，代码块放不下，所以放在附件里。',
  lastInFile: '一条消息最多带十个文件，所以最后一个幻方只在文本文件里。',
  buttons: {
    text: '文字',
    image: '图片',
    showSums: '显示和',
    hideSums: '隐藏和',
    another: '换一个',
    explain: '讲解',
    showFailure: '看看错在哪',
    explainAt: (n) => `用${n}阶讲解`,
  },
};

export const cube: Words['bot']['cube'] = {
  command: ({ min, max }) => ({
    description: '生成一个幻立方，一层一层显示',
    options: {
      n: `阶数，从${min}到${max}`,
      format: '用代码块、图片还是文件',
      theme: squareOptions.theme,
      private: privateOption,
    },
  }),
  heading: (n, sum) => `**${n}×${n}×${n} 幻立方** · 幻和${sum}`,
  rule: '每行、每列、每条竖线，以及穿过中心的四条对角线，和都等于幻和。从最上面一层开始显示。',
  picture: (n, sum) => `一个幻立方的${n}层，幻和是${sum}。图上标出了一条竖线和一条穿过中心的对角线。`,
};

export const explain: Words['bot']['explain'] = {
  command: (largest) => ({
    description: '弄懂幻方的道理，或一步一步看它是怎么填出来的',
    options: {
      ...squareOptions,
      n: `看几阶幻方的填法，最大是${largest}`,
      topic: '一节小课。什么都不填可以看目录',
      animate: '用循环播放的 GIF 动画展示全过程',
    },
  }),
  failing: (n, title) => `**${n}×${n} ${title}** · ⚠️ 这种走法行不通`,
  step: (number, of, text) => `**第${number}步，共${of}步**：${text}`,
  animation: (n, method) => `一步一步填出${n}阶幻方（${method}）的动画。`,
  buttons: {
    first: '第一步',
    back: '上一步',
    next: '下一步',
    break: '下个避让步',
    stage: '下一阶段',
    last: '最后一步',
    animate: '看动画',
    steps: '分步看',
  },
};

export const birthday: Words['bot']['birthday'] = {
  command: {
    description: '生成一个4×4幻方，第一行是你给的日期',
    options: { date: '比如“1887年12月22日”或“1887-12-22”', private: '只给你自己看（默认为 true）' },
  },
  heading: (date, sum) => `**${date}** · 幻和${sum}\n第一行依次是日、月、年份的前两位和后两位。`,
  picture: (sum) => `一个生日幻方，幻和是${sum}。`,
};

export const famous: Words['bot']['famous'] = {
  command: {
    description: '历史上有名的幻方和它的故事',
    options: { name: '要看哪一个。不填就列出全部', private: privateOption },
  },
  heading: '**著名的幻方**',
  choose: '选一个',
  picture: (name, marked) => `${name}。${marked}。`,
};

export const worksheet: Words['bot']['worksheet'] = {
  command: {
    description: '生成可以打印的 PDF 练习题，答案只发给你',
    options: {
      order: '每道题有几行（默认3行）',
      count: '要几道题（默认6道）',
      difficulty: '需要多少推理（默认简单）',
      numbers: '格子里用哪类数（默认整数）',
      paper: '纸张大小（默认 A4）',
      seed: '种子，用来重现一份练习。看到种子的人都能拿到答案',
      private: privateOption,
      title: '练习的标题',
      rising: '从最简单的题开始，逐步升到所选难度（这时默认为困难）',
      example: '开头放一道例题。用你自己的题时，第一道就是例题',
      square: '你自己的题，写法和 /solve 一样。有好几道时请用 file',
      file: '你自己的题，文本文件或图片都可以',
    },
  },
  name: '练习题',
  puzzles: ({ n, count, easiest, difficulty, numbers }) =>
    `${count}道${n}×${n}的题 · ${easiest === difficulty ? '' : `从${difficulties[easiest]}到`}${difficulties[difficulty]} · ${numberKinds[numbers]}`,
  ownPuzzles: (count) => `${count}道题`,
  key: (seed) => `**参考答案**，只有你能看到${seed === undefined ? '' : ` · 种子${seed}`}`,
  keyWithheld: '在这个服务器里，参考答案只发给老师。可以用 `/check` 看看你做得对不对。',
  keyUnavailable: '我暂时读不到这个服务器的设置，所以没有附上参考答案。',
};

export const squareMistakes = {
  'cannot-fit': ({ size, limit }) =>
    limit
      ? `这大约有 ${size}，而这里的上传上限是 ${limit}。请少要几个或要小一点的幻方，也可以用 format:图片。`
      : '这需要发文件，可我在这里没有“添加附件”权限。加上 private:true，就能单独发给你。',
  'famous-unclear': ({ text, several, offered }) =>
    `${several ? '有好几个' : '没有哪个'}著名的幻方符合${quoted(text)}。可以试试 ${orTyped(offered)}，或者只输入 /famous 查看全部。`,
  'not-for-own-puzzles': ({ options }) => `你自己的题会按原样打印。请去掉 ${options.join('、')}。`,
  'example-withheld': '例题会给出你第一道题的答案，而在这里我只能给你提示。请去掉 example。',
  'worksheet-not-attached': ({ reasons }) => `${reasons.join('')}练习题是 PDF 文件，请私信找我要。`,
} satisfies Partial<Words['mistakes']>;
