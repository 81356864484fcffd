import type { Words } from '../../locale.js';

export const learning: Words['bot']['learning'] = {
  offer: '**想弄懂哪一个？**',
  orWatch: '也可以看幻方是怎么填出来的：`/explain n:5`',
  heading: (title, number, of) => `**${title}** ${number}/${of}`,
  ownExample: '道理相同，这里另举一个例子。',
  yourTurn: '**轮到你了**：',
  right: '✅ **答对了**！',
  wrong: '❌ **再想想**。',
  buttons: {
    why: '为什么？',
    lessons: '目录',
    back: '上一页',
    next: '下一页',
    again: '再试一次',
    nextLesson: '下一课',
  },
};

export const learningMistakes = {
  'not-for-lessons': ({ name }) =>
    `小课有自己的例子。想上这节课，请去掉 ${name}；想看幻方是怎么填出来的，请去掉 topic。`,
} satisfies Partial<Words['mistakes']>;
