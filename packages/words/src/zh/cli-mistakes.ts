import type { Words } from '../locale.js';
import { or, orTyped, quoted } from './phrases.js';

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
