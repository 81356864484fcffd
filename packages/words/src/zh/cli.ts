import type { Words } from '../locale.js';
import { cell, nameOf, or, orTyped, quoted, sides } from './phrases.js';

const input = '默认读标准输入';

export const cli: Words['cli'] = {
  about: '生成、讲解、检查和求解幻方。',
  version: '显示版本号',
  help: '显示这份帮助',
  language: '提示信息的语言',
  titles: { usage: '用法：', arguments: '参数：', options: '选项：', commands: '命令：', methods: '方法：' },
  values: (choices) => `可选 ${choices.join('、')}`,
  byDefault: (value) => `默认为 ${value}`,
  withNotes: (description, notes) => `${description}（${notes.join('；')}）`,
  paste: '请粘贴方阵，然后按 Ctrl+D。',
  outputFailed: (cause) => `无法写入输出：${cause}`,

  square: {
    n: '阶数，也就是行数',
    method: '用哪种方法生成',
    start: '走法的起点，从1数起',
    step: '常规步，写成“上1，右1”，或向下的行数和向右的列数：--step=-1,1',
    break: '避让步：常规步被挡住时，从刚填的格子怎么走',
    direction: '马步朝哪边跳',
    seed: '种子，用来重现随机的幻方',
    theme: '图片的配色',
    format: '默认为 text，或按 --out 的扩展名来定',
    out: '写入文件',
    count: '生成这么多个不同的幻方',
    sum: '用互不相同的整数填出这个幻和',
    width: '只输出数，每个数按这个宽度右对齐',
    style: '图片显示的内容',
    repeat: (seed) => `要重现，请加上 --seed ${seed}`,
  },
  explain: {
    about: '显示构造的步骤',
    out: '把步骤存成 GIF 动画',
    heading: (rule, seed) => `${rule}。${seed === undefined ? '' : `种子是${seed}。`}`,
    failing: (reason) => `这种走法行不通。${reason}`,
    ending: (sum) => `每条线的和都是${sum}。`,
  },
  check: {
    about: '检查每个方阵：都是幻方则退出码为0，否则为1，读不懂为2',
    file: input,
    json: '用 JSON 输出检查结果',
  },
  solve: {
    about: '填出方阵的空格（_）：有解则退出码为0，没有为1，读不懂为2',
    file: input,
    sum: '幻和（如果知道）',
    product: '各条线的积相等，可以给出这个积',
    numbers: 'normal（1到 n²）、any（任意数），或者列表、范围，如 5,17,29 或 -7..8',
    require: 'pandiagonal（泛对角线）、associative（对称），或两者都要：pandiagonal,associative',
    count: '同时数出解的个数，最多用10秒',
    all: '每找到一个解就输出，不限时间',
    json: '用 JSON 输出结果',
    searching: (seconds) => `正在搜索……${seconds}秒`,
    listed: (count, isAll) =>
      isAll ? `共${count}个解，没有别的了。` : `列出了${count}个解。也许还有，但我列不出来。`,
  },
  read: {
    about: '把照片或截图里的题目输出为 check 和 solve 能读的文本',
    file: `PNG、JPEG、WebP 或 GIF 图片，${input}`,
    json: '每个方阵输出一行 JSON',
    heading: '我从图片里读到的是：',
    unsure: (cells) => `我不确定${cells.map(cell).join('、')}，请对照图片检查。`,
    unclear: '这张图片不容易辨认，请对照图片检查每一格。',
  },
  cube: {
    about: '逐层输出一个幻立方',
    n: ({ min, max }) => `阶数，从${min}到${max}`,
  },
  transform: {
    about: '把每个方阵旋转、翻转、取互补数或化为标准形，或把两个方阵相乘',
    operation: '要做的操作',
    files: input,
    turns: '用于 rotate：顺时针转几个90度',
    format: '默认为 text',
    axis: '用于 reflect：默认为 left-right',
  },
  worksheet: {
    about: '生成一份 PDF 练习题，后面附答案',
    out: '要写入的 PDF 文件',
    key: '把答案单独写进这个 PDF 文件',
    order: ({ min, max }) => `从${min}到${max}`,
    count: (most) => `1到${most}道题`,
    difficulty: '需要多少推理',
    numbers: '格子里用哪类数',
    paper: '纸张大小',
    seed: '种子，用来重现一份练习',
    title: '练习的标题',
    rising: '从最简单的题开始，逐步升到所选难度（这时默认为 hard）',
    example: '开头放一道例题：用你自己的题时，就是第一道',
    square: '你自己的题，写法和 solve 一样',
    file: '你自己的题，放在文件里，- 表示标准输入',
  },
  judge: {
    compare: '改为评测某个程序的这份输出：通过则退出码为0，否则为1',
    about: '从标准输入读取阶数，按在线评测系统的格式作答',
    style: '输出格式',
    method: '用哪种方法生成幻方',
  },
  menu: {
    about: '经典的交互式程序',
    entry: (method, rule) => `${method.padEnd(5, '\u3000')}${rule}`,
    exit: '退出',
    askChoice: '请选择：',
    askOrder: (usual) => `阶数（奇数）[${usual}]：`,
    askCount: (usual) => `要几个幻方 [${usual}]：`,
    heading: (n, { method, lines, start, direction }) =>
      `${nameOf(method)}，${n}阶，幻和${lines.value}${start ? `，从${cell(start)}出发` : ''}${start && direction ? `，${sides[direction]}走` : ''}`,
  },
};

const FILE_TROUBLES: Record<string, string> = {
  ENOENT: '没有这个文件或文件夹',
  EISDIR: '它是一个文件夹',
  EACCES: '没有权限',
};

const TRY_THIS = '试试 magic-square 7 马步，或查看 --help。';

export const cliMistakes = {
  'unknown-flag': ({ flag, guess }) =>
    `没有${quoted(flag)}这个选项。${guess ? `你是想用 ${guess} 吗？` : '请查看 --help。'}`,
  'argument-missing': ({ name }) => `还需要给出 ${name}。${TRY_THIS}`,
  'flag-missing': ({ flag }) => `还需要给出 ${flag}。`,
  'flag-needs-value': ({ flag }) => `${flag} 后面要有一个值。`,
  'flags-conflict': ({ flags }) => `请只用 ${orTyped(flags)}，不能同时用。`,
  'too-many-arguments': '参数太多了。带空格的值请加上英文引号，或查看 --help。',
  'see-it-fail': ({ problem }) => `${problem}想看它错在哪里，就在阶数前面加上 explain。`,
  'output-too-large': ({ megabytes }) => `一份输出最大是 ${megabytes} MB。请每次少评测几个阶数。`,
  'not-a-command': ({ text }) => `${quoted(text)}既不是阶数，也不是命令。${TRY_THIS}`,
  'bad-flag-value': ({ flag, text, values }) => `${flag} 不能是${quoted(text)}。请选 ${orTyped(values)}。`,
  'file-trouble': ({ action, file, cause, detail }) =>
    `无法${action === 'read' ? '读取' : '写入'} ${file}：${FILE_TROUBLES[cause] ?? detail}。请检查路径。`,
  'needs-two-squares': ({ found }) => `相乘需要两个方阵，放在一个或两个文件里都行。我找到了${found}个。`,
  'flag-for-other': ({ flag, operation }) => `${flag} 只能和 ${operation} 一起用。请去掉它。`,
  'all-needs-one-square': '--all 列出的是一个方阵的解。请一次只给一个。',
  'letters-in-transform': '字母不能变换。请写数，空格写成 _。',
  'not-a-gif': '动画是 GIF 格式，文件名要以 .gif 结尾。',
  'not-a-picture': '这不是 PNG、JPEG、WebP 或 GIF 图片。文本请交给 check 或 solve。',
  'style-without-picture': '--style 和 --theme 只用于图片。请加上 --out square.png',
  'width-without-text': ({ format }) => `--width 只能用于 text 格式，不能用于 ${format}。`,
  'bad-extension': ({ extension, known }) => `方阵不能存成 ${extension}。请用 ${orTyped(known)}。`,
  'picture-without-file': ({ format }) => `图片要存成文件。请加上 --out square.${format}`,
  'on-line': ({ line, problem }) => `第${line}行：${problem}`,
  'not-on-menu': ({ text, choices }) => `菜单里没有${quoted(text)}。请输入${or(choices)}。`,
} satisfies Partial<Words['mistakes']>;
