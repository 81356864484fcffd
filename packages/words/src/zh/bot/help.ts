import type { Words } from '../../locale.js';

export const help: Words['bot']['help'] = {
  command: { description: '看看我会做什么，附有例子', options: {} },
  start: ['幻方的每行、每列、每条对角线，加起来都一样。', '**你想做什么？**'],
  topics: {
    homework: '作业求助',
    build: '生成幻方',
    learn: '学习',
    play: '游戏',
    teach: '教学',
    methods: '方法',
    privacy: '隐私',
  },
  back: '返回',
  pages: {
    homework: [
      '**做不出来？** 空格写成 `_`：',
      '`/solve square:8 _ 6 / _ 5 _ / 4 _ _ hint:true`',
      '再点 **我自己做**，一格一格填。',
      '**我做对了吗？**',
      '`/check square:8 1 6 / 3 5 7 / 4 9 2`',
      '也可以长按消息，选 应用（Apps）→ 检查幻方。',
    ],
    build: [
      '`/magic n:5` 一个 5×5 的幻方',
      '`/magic n:4 sum:100` 每行的和由你定',
      '`/birthday date:1887年12月22日` 第一行是日期',
      '`/magic n:25 style:热力图` 画成图片',
      '`/cube n:3` 幻立方',
    ],
    learn: [
      '`/explain` 五节小课，比如 `/explain topic:中心和四个角`',
      '`/explain n:5` 一步一步看怎么填',
      '`/explain n:5 animate:true` 看动画',
      '`/explain n:5 step:上1，右2` 试试自己的走法',
      '`/famous` 历史上的幻方',
    ],
    play: [
      '`/practice` 自己练，难度跟着你的水平走',
      '`/daily` 每日一题',
      '`/quiz play` 和频道里的人一起玩，加上 `solo:true` 自己玩',
      '`/quiz leaderboard` 排行榜，`/quiz stats` 成绩，`/quiz stop` 结束',
    ],
    teach: [
      '`/worksheet` 可以打印的练习题，附答案',
      '`/class assign` 布置作业',
      '`/class report` 查看完成情况',
      '`/daily-schedule set` 每天定时发布一道题',
      '`/settings answers:只给提示` 不给学生看答案',
    ],
  },
  privacy: {
    policy: (link) => `**隐私政策**：${link}`,
    summary: [
      '**我会保存**你的 Discord ID、名字、答案和积分，不保存消息或文件。',
      '服务器的成员能看到你在那里的积分，管理员和老师能看到你的答案。',
      '我被移出服务器 7 天后，那里的数据就会删除。',
      '点“我自己做”打开的方阵，在你最后一步之后保存一周。',
      '仅供年满 13 岁的人使用。',
    ],
    forget: '`/quiz forget` 删除保存的所有关于你的数据。',
  },
  otherMethods: (names) => `**还有**：${names.join('、')}。输入 \`/magic\` 时，会列出每种方法和它的规则。`,
};
