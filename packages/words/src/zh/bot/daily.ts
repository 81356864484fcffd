import type { Words } from '../../locale.js';
import { orTyped, quoted } from '../phrases.js';

export const daily: Words['bot']['daily'] = {
  command: { description: '做今天的每日一题，只有你自己能看到', options: {} },
  title: '每日一题',
  heading: (tier, date, n, difficulty) =>
    `**每日一题** · ${date} · ${n}×${n}，${tier === 'own' ? difficulty : '简易版'}`,
  podium: '🏆 **上周最佳**',
  task: (sum) => `在空格里填数，使每行、每列、每条对角线的和都${sum ? `是${sum}` : '相等'}。`,
  picture: '每日一题。',
  worth: (points, missCost, earned) =>
    `现在做对可得${points}分。${earned > 0 ? `你今天已有${earned}分，按较高的一次算。` : `填满后不对要扣${missCost}分。`}`,
  solved: '🎉 **做对了**！每天都有新题。',
  solvedBy: (player) => `${player} 做出来了。`,
  result: ({ points, hints, misses }, streak) =>
    `${points}分 · 提示${hints}次 · 答错${misses}次 · 连续${streak}天`,
  buttons: {
    solve: '自己做',
    own: '正式题',
    easier: '简易版',
    yesterday: '做完昨天的题',
    share: '分享成绩',
    tryIt: '我也试试',
  },
};

const paused = (reason: string) => `${reason}，所以暂停了发布。用 \`/daily-schedule set\` 可以恢复。`;

export const schedule: Words['bot']['schedule'] = {
  commands: {
    description: '在频道里定时发布每日一题',
    set: {
      description: '每天按当地时间定时发布',
      options: {
        time: '比如“09:00”或“下午5点”',
        zone: '你的时区，比如 Asia/Shanghai',
        channel: '发到哪个频道（默认这里）',
      },
    },
    off: { description: '停止发布', options: {} },
    status: { description: '查看发布的频道和时间', options: {} },
  },
  posting: (channel, time, zone) => `每日一题会在每天${time}（${zone} 时间）发到 ${channel}。`,
  next: (time, countdown) => `下次发布：${time}（${countdown}）。`,
  failing: (tries) => `**发布失败**：最近${tries}次 Discord 都没有接收。我会继续尝试。`,
  turnedOff: '定时发布已关闭。大家仍然可以用 `/daily` 做题。',
  pauses: {
    'turned-off': '定时发布已关闭。用 `/daily-schedule set` 可以开启。',
    'channel-deleted': paused('那个频道被删除了'),
    'not-allowed': paused('我不能再在那个频道发消息了'),
    'thread-closed': paused('那个子区已锁定或关闭'),
  },
};

export const dailyMistakes = {
  'puzzle-over': '那道题已经结束。用 /daily 做今天的题吧。',
  'not-solved-yet': '请先用 /daily 把题做出来。',
  'already-shared': '这个成绩你已经分享过了。',
  'daily-still-open': '这是每日一题，结束之前我不能在这里透露答案。试试 /daily 里的“提示”。',
  'not-a-time': ({ text }) => `${quoted(text)}不是一个时刻。请写成“09:00”“17:30”或“下午5点”这样。`,
  'ambiguous-hour': ({ text, readings }) =>
    `${quoted(text)}分不清是上午还是下午。请把时刻写成“上午${readings[0]}”或“${readings[1]}”。`,
  'not-a-zone': ({ text, offered }) =>
    `我不认识${quoted(text)}这个时区。${offered.length > 0 ? `你是想选 ${orTyped(offered)} 吗？` : '请从列表里选一个，比如 Asia/Shanghai。'}`,
  'needs-server': '这只能在服务器里用。在这里可以试试 /daily 或 /practice。',
  'needs-manager': '这需要“管理服务器”权限。/daily 和 /practice 人人都能玩。',
  'bot-not-added': '我只能在添加了我的服务器里发消息。请先添加我，再试一次。',
  'thread-locked': '这个子区已锁定，我没法在里面发消息。请解锁，或者选一个频道。',
  'cannot-post': '我不能在那个频道发消息。请给我那里的“查看频道”和“发送消息”权限，再试一次。',
} satisfies Partial<Words['mistakes']>;
