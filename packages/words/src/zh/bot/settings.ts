import type { Words } from '../../locale.js';

export const settings: Words['bot']['settings'] = {
  command: {
    description: '查看或修改我在这个服务器里的设置',
    options: {
      answers: '成员问作业时得到什么：完整答案、遮住的答案，还是只有提示',
      teachers: '可以使用 /class 和 /daily-schedule、可以看答案的身份组',
      language: '整个频道共用的游戏和消息用哪种语言',
      reset: '把一项设置恢复为默认',
    },
  },
  saved: '✅ 已保存。',
  answers: {
    full: '**答案**：完整。成员能看到答案。',
    spoiler: '**答案**：遮住。点一下才显示。',
    hints: '**答案**：只给提示。只有管理员和老师能私下看到答案。',
  },
  teachers: (role) =>
    `**老师**：${role}。还要在 服务器设置 → 整合 里允许它使用 \`/class\` 和 \`/daily-schedule\`。`,
  noTeachers: '**老师**：只有拥有“管理服务器”权限的人。',
  language: (name) => `**共用语言**：${name}。`,
  noLanguage: '**共用语言**：社区服务器用它自己的，其他的跟随发起人。',
  missing: (permissions) => `⚠️ **我在这个频道缺少权限**：${permissions.join('、')}。`,
  permissions: {
    ViewChannel: '查看频道',
    SendMessages: '发送消息',
    SendMessagesInThreads: '在子区内发送消息',
    AttachFiles: '添加附件',
  },
  version: (number) => `版本 ${number}`,
};

export const settingsMistakes = {
  'needs-teacher': '这需要“管理服务器”权限或老师身份组。/daily 和 /practice 人人都能玩。',
  'value-withheld': '这里的提示不会直接给出数。请自己算出来填上，我再帮你看下一个。',
  'everyone-a-teacher': '老师能看到每个学生的答案，所以请选一个学生没有的身份组。不想设置的话，请用 reset。',
  'set-and-reset': ({ name }) => `${name} 不能同时设置和恢复默认。设置没有改动。`,
} satisfies Partial<Words['mistakes']>;
