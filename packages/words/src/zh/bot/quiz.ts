import type { Words } from '../../locale.js';
import { modes } from '../playing.js';

export const quiz: Words['bot']['quiz'] = {
  commands: {
    description: '幻方答题游戏',
    play: {
      description: '开始一局游戏',
      options: {
        mode: '题型（默认混合）',
        difficulty: '难度（默认简单）',
        rounds: '要几道题（默认5道）',
        seconds: '每道题限时几秒',
        solo: '自己玩，别人看不到。一作答，这一轮就结束',
        method: '只问这种走法的下一步填在哪里',
      },
    },
    stop: { description: '结束这个频道的游戏，或你的单人游戏', options: {} },
    leaderboard: { description: '这个服务器的排行榜', options: { period: '时间范围（默认本周）' } },
    stats: { description: '你的正确率和连对记录', options: {} },
    forget: { description: '删除保存的所有关于你的数据', options: {} },
  },

  heading: (round, rounds, mode, difficulty) => `**第${round}轮，共${rounds}轮** · ${mode} · ${difficulty}`,
  caption: (round) => `第${round}轮`,
  picture: (n) => `一个${n}行${n}列的方阵。`,
  closes: (when) => `截止：${when}`,
  answered: (players) => `${players}人已作答`,
  typeAnswer: '输入答案',
  form: { title: (round) => `第${round}轮`, answer: '你的答案' },
  lockedIn: (answer) => `已提交：**${answer}**。这一轮结束后公布答案。`,
  alreadyAnswered: '这一轮你已经答过了，以第一次的答案为准。',
  tooLate: '那一轮已经结束，这个答案不算数。',

  answer: (answer) => `**答案：${answer}**`,
  answerTo: (round, answer) => `**第${round}轮答案：${answer}**`,
  nobodyAnswered: '没有人作答。',
  nobodyRight: '没有人答对。',
  notRight: '你没有答对。',
  whoWasRight: (named, right, answers) =>
    `答对的人（${right}/${answers}）：${named.join('、')}${right > named.length ? `，另外还有${right - named.length}人` : ''}`,

  chosenBy: (bar, response, players) => `${bar} **${response}** · ${players}人`,
  commonestSlip: ({ name, tip }) => `最常见的错误：**${name}**。${tip}`,
  standings: '**当前排名**',
  uncounted: (most) => `这一轮不计入排行榜：一个人玩时，每天最多计${most}道答对的题。有人加入就全都计入。`,

  endings: {
    stopped: '**游戏已停止** · 得分榜',
    abandoned: '**没有人作答，游戏结束** · 得分榜',
    finished: '**游戏结束** · 得分榜',
  },
  place: (place, player, points, right) =>
    `**${place}.** ${player}：${points}分${right === undefined ? '' : ` · 答对${right}题`}`,
  unnamed: (digits) => `玩家${digits}`,
  nobodyScored: '没有人得分。',
  playAgain: '再玩一局',
  stopped: '游戏已停止。',
  forcedSolo:
    '在这个服务器里，我的回复只有你能看到，所以这是单人游戏。管理员把我添加到服务器后，大家就能一起玩了。',

  leaderboard: {
    week: '**排行榜** · 本周，从周一算起',
    'last-week': '**排行榜** · 上周',
    own: (player, place, points) => `${player}，你是第${place}名，有${points}分。`,
    unranked: '你在这个榜上还没有得分。',
    'all-time': '**排行榜** · 总榜',
    empty: '还没有人得分。从 `/quiz play` 或 `/daily` 开始吧。',
    rules: (unopposed) =>
      `频道游戏和每日一题计分，单人游戏和练习不计分。没有别人作答时，每天最多计${unopposed}道答对的题。`,
  },
  stats: {
    heading: '**你的成绩**',
    empty: '你还没有答过题。从 `/practice` 或 `/quiz play` 开始吧。',
    overall: '答对',
    accuracy: (kind, { right, answers }) =>
      `${kind}：${right}/${answers}（${Math.round((100 * right) / answers)}%）`,
    level: (bar, level) => `${bar} 第${level}级`,
    streak: (streak, best) => `连续答对：${streak}题（最多${best}题）`,
    dailyStreak: (days) => `在这里连续完成每日一题：${days}天`,
  },
  forget: {
    question: '要删除你在所有服务器里的答题记录、得分、等级、作业和每日一题成绩吗？删除后不能恢复。',
    confirm: '删除我的数据',
    done: '好了。你在所有服务器里的答题记录、得分、等级、作业和每日一题成绩都已删除。',
  },
};

export const quizMistakes = {
  'solo-game-running': '你已经有一局单人游戏在进行。请先玩完，或者用 /quiz stop 结束。',
  'channel-game-running': '这个频道已经有一局游戏在进行。一起玩吧，或者用 /quiz play solo:true 自己玩。',
  'method-needs-next-move': `method 选项只用于“${modes['next-move']}”题型。请去掉 mode 或 method。`,
  'no-game': '这里没有正在进行的游戏。用 /quiz play 开始一局吧。',
  'not-your-game': '只有发起这局游戏的人或管理员才能结束它。',
  'server-set-aside': '我已被移出这个服务器，所以这里没有排行榜。一周内重新添加我，分数就会恢复。',
  'leaderboard-needs-server': '只有服务器里才有排行榜。在这里可以试试 /quiz stats。',
} satisfies Partial<Words['mistakes']>;
