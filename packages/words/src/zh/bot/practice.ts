import type { Words } from '../../locale.js';
import { arrows } from '../../notation.js';
import { move, nameOf } from '../phrases.js';

export const practice: Words['bot']['practice'] = {
  command: {
    description: '自己练习，不计时。题目会跟着你的水平调整',
    options: { skill: '要练什么（默认混合）' },
  },
  heading: (skill, level) => `**${skill}**${level ? ` · 第${level}级` : ''}`,
  homeworkHeading: (number, of, skill) => `**作业第${number}题，共${of}题** · ${skill}`,
  teachersSee: '这个服务器的老师能看到你在这里的回答，看不到你在别处的回答。',
  next: '下一题',
  skip: '跳过',
  back: '返回',
  right: (inARow) => `✅ **答对了**！${inARow >= 3 ? `已经连对${inARow}题。` : ''}`,
  wrong: (response, tip) => `❌ 你的答案是 **${response}**。${tip}`,
  helpCounts: '填满后有错，或者用了“看哪里”之外的提示，这道题就记为“借助帮助做对”。',
  doneWithSlip: (tip) => `**完成了，记为“借助帮助做对”。** 下次记住：${tip}`,
  skippedUnseen: '已跳过。',
  skipped: '已跳过。来看看答案吧。',
  finished: (right, of, helped) =>
    `🎉 **作业做完了**！共${of}题，你答对了${right}题${helped > 0 ? `，另有${helped}题借助帮助做对` : ''}。`,

  chooseWalk: '先选一种走法，再依次选出每个数该填的格子。',
  walkChoice: (method, n) => `${nameOf(method)} ${n}×${n}`,
  rule: (method, isTurned, { step, breakMove }) =>
    `${nameOf(method)}${isTurned ? '（换了方向）' : ''}：每次**${move(step)}**。如果那一格已经有数，就改为**${move(breakMove)}**。走出边界，就从对面绕回来。`,
  place: (value) => `**${value}** 该填在哪一格？`,
  reminder: ({ step, breakMove }) => `${arrows(step)} · 已有数就改为 ${arrows(breakMove)}`,
  built: (n) => `每条线的和都是${(n * (n * n + 1)) / 2}。`,
};
