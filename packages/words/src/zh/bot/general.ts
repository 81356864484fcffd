import type { Words } from '../../locale.js';
import { orTyped } from '../phrases.js';

export const troubles: Words['bot']['troubles'] = {
  bug: '抱歉，我这边出了点问题。请再试一次。',
  restarting: '我正在重启，请稍后再试。',
  'own-job-running': '我还在处理你的上一个请求。请等它完成后再试。',
  'queue-full': '我正忙着处理别的大任务。请过一分钟再试。',
  'form-late': '我没来得及打开输入框。请再点一次。',
  'job-overran': '抱歉，用时太长，我把它停下了。请再试一次，可以换个小一点的方阵。',
  'job-crashed': '抱歉，这个任务出错中断了。请再试一次，可以换个小一点的方阵。',
  'database-down': '游戏暂时玩不了：我的数据库没有响应。请稍后再试。/magic 还能用。',
};

const limitIs = ({ perFile, perMessage }: Parameters<Words['bot']['uploads']['tooLarge']>[1]) =>
  `这里的上传上限是每个文件 ${perFile}${perMessage ? `、每条消息 ${perMessage}` : ''}`;

export const uploads: Words['bot']['uploads'] = {
  notAllowed: '我在这里没有“添加附件”权限，不能发文件。',
  refused: 'Discord 刚才没有接收这里的文件。',
  outOfTime: (files) => `最后${files}个文件来不及做了。请一次少要一些。`,
  sized: (name, size) => `${name}（${size}）`,
  listed: (names) => names.join('、'),
  compressed: (names, limit) => `已压缩 ${names}：${limitIs(limit)}。`,
  tooLarge: (names, limit) => `${names} 太大，发不了：${limitIs(limit)}。`,
};

export const altText: Words['bot']['altText'] = {
  withRows: (summary, rows) => `${summary}各行是：${rows.join('；')}`,
  blank: '空',
};

export const editDraft = '修改';

export const privateOption = '回复只给你自己看';

export const generalMistakes = {
  'stale-button': '这个按钮已经过期。请重新运行命令，用新的按钮。',
  'unknown-command': '这个命令已经没有了。用 /help 看看现在有哪些。',
  'option-missing': ({ name }) => `还需要填写 ${name} 选项。`,
  'option-not-offered': ({ name, values }) => `${name} 只能选 ${orTyped(values)}。`,
  'option-out-of-range': ({ name, min, max }) => `${name} 要填${min}到${max}之间的数。`,
  'foreign-file': '这个文件不在 Discord 上。请把它附在命令里，或者直接粘贴里面的数。',
  'download-failed': '这个文件我下载不了。请重新上传，或者直接粘贴里面的数。',
} satisfies Partial<Words['mistakes']>;
