import { counted } from '../phrases.js';

export const quiz = {
  commands: {
    description: 'Quiz games on magic squares',
    play: {
      description: 'Start a game',
      options: {
        mode: 'The kind of question (mixed by default)',
        difficulty: 'Easy by default',
        rounds: 'How many questions (5 by default)',
        seconds: 'Time for each question',
        solo: 'Play privately. Each round ends as you answer',
        method: 'Ask only where this walk goes next',
      },
    },
    stop: { description: "End this channel's game, or your solo game", options: {} },
    leaderboard: { description: "This server's best players", options: { period: 'This week by default' } },
    stats: { description: 'Your accuracy and streaks', options: {} },
    forget: { description: 'Delete everything stored about you', options: {} },
  },

  heading: (round: number, rounds: number, mode: string, difficulty: string) =>
    `**Round ${round} of ${rounds}** · ${mode} · ${difficulty}`,
  caption: (round: number) => `round ${round}`,
  picture: (n: number) => `A ${n} by ${n} grid.`,
  closes: (when: string) => `Closes ${when}`,
  answered: (players: number) => `${players} answered`,
  typeAnswer: 'Type your answer',
  form: { title: (round: number) => `Round ${round}`, answer: 'Your answer' },
  lockedIn: (answer: string) => `Locked in: **${answer}**. The answer comes when the round closes.`,
  alreadyAnswered: 'You have already answered this round, and your first answer stands.',
  tooLate: 'That round has closed, so this answer was not counted.',

  answer: (answer: string) => `**Answer: ${answer}**`,
  answerTo: (round: number, answer: string) => `**Answer to round ${round}: ${answer}**`,
  nobodyAnswered: 'Nobody answered.',
  nobodyRight: 'Nobody was right.',
  notRight: 'Your answer was not right.',
  whoWasRight: (named: readonly string[], right: number, answers: number) =>
    `Right (${right} of ${answers}): ${named.join(', ')}${right > named.length ? ` and ${right - named.length} more` : ''}`,

  chosenBy: (bar: string, response: string, players: number) =>
    `${bar} **${response}** · ${counted(players, 'player')}`,
  commonestSlip: ({ name, tip }: { name: string; tip: string }) => `Commonest slip: **${name}.** ${tip}`,
  standings: '**Standings**',
  uncounted: (most: number) =>
    `This round is not on the leaderboard: alone, only ${most} right answers a day count. They all count when someone joins in.`,

  endings: {
    stopped: '**Game stopped** · scoreboard',
    abandoned: '**Game over, as nobody was answering** · scoreboard',
    finished: '**Game over** · scoreboard',
  },
  place: (place: number, player: string, points: number, right: number | undefined) =>
    `**${place}.** ${player}: ${points} points${right === undefined ? '' : ` · ${right} right`}`,
  unnamed: (digits: string) => `Player ${digits}`,
  nobodyScored: 'Nobody scored.',
  playAgain: 'Play again',
  stopped: 'The game is stopped.',
  forcedSolo:
    'This server keeps my replies private, so this is a solo game. A moderator can add me to the server for shared games.',

  leaderboard: {
    week: '**Leaderboard** · this week, from Monday',
    'last-week': '**Leaderboard** · last week',
    own: (player: string, place: number, points: number) =>
      `${player}, you are number ${place}, with ${points} points.`,
    unranked: 'You have no points on this one.',
    'all-time': '**Leaderboard** · all time',
    empty: 'No points yet. Start with `/quiz play` or `/daily`.',
    rules: (unopposed: number) =>
      `Channel games and the daily puzzle count. Solo games and practice do not. With nobody else answering, ${unopposed} right answers a day count.`,
  },
  stats: {
    heading: '**Your stats**',
    empty: 'No quiz answers yet. Start with `/practice` or `/quiz play`.',
    overall: 'Right',
    accuracy: (kind: string, { right, answers }: { right: number; answers: number }) =>
      `${kind}: ${right} of ${answers} (${Math.round((100 * right) / answers)}%)`,
    level: (bar: string, level: number) => `${bar} level ${level}`,
    streak: (streak: number, best: number) => `Streak of right answers: ${streak} (best ${best})`,
    dailyStreak: (days: number) => `Daily puzzle streak here: ${counted(days, 'day')}`,
  },
  forget: {
    question:
      'Delete your answers, points, levels, homework and daily results, in every server? This cannot be undone.',
    confirm: 'Delete my data',
    done: 'Done. Your answers, points, levels, homework and daily results are deleted, in every server.',
  },
};

export const quizMistakes = {
  'solo-game-running': 'You already have a solo game going. Finish it, or end it with /quiz stop.',
  'channel-game-running':
    'A game is already running in this channel. Join in, or play by yourself with /quiz play solo:true.',
  'method-needs-next-move':
    'The method option is for next-move questions. Leave out the mode, or the method.',
  'no-game': 'No game is running here. Start one with /quiz play.',
  'not-your-game': 'Only whoever started this game, or a moderator, can stop it.',
  'server-set-aside':
    'I was removed from this server, so it has no leaderboard. Its scores come back if I am added again within a week.',
  'leaderboard-needs-server': 'A leaderboard belongs to a server. Here, try /quiz stats.',
};
