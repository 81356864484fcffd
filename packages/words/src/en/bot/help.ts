/** Each page fits a phone's screen. */
export const help = {
  command: { description: 'What I can do, with examples', options: {} },
  start: [
    '**Magic squares**: every row, column and diagonal has the same sum.',
    '`/magic n:7 method:horse` builds one',
    '`/explain n:5` shows how',
    '`/check` finds the mistake in yours',
    '`/solve` fills the blanks',
    '`/practice`, `/daily` and `/quiz play` are games',
  ],
  topics: {
    build: 'Build',
    learn: 'Learn',
    play: 'Play',
    teach: 'Teach',
    methods: 'Methods',
    privacy: 'Privacy',
  },
  pages: {
    build: [
      '`/magic n:7 method:horse` by any method',
      '`/magic n:25 style:heat theme:dark` as a picture',
      '`/magic n:4 sum:100` with the sum that you choose',
      '`/cube n:3` a magic cube',
      '`/birthday date:22 Dec 1887` with a date on top',
      '`/famous name:durer` from history',
    ],
    learn: [
      '`/explain n:5 method:merzirac` step by step, or with `animate:true`',
      '`/explain n:5 step:up 1, right 2` your own walk, even one that fails',
      '`/check square:8 1 6 / 3 5 7 / 4 9 2` or, on any post, Apps → Check square',
      '`/solve square:8 _ 6 / _ 5 _ / 4 _ _` with the working, or `hint:true`',
    ],
    play: [
      '`/practice` by yourself, at your own level',
      '`/daily` the puzzle of the day',
      '`/quiz play` a game for the channel, or `solo:true`',
      '`/quiz leaderboard`, `/quiz stats`, `/quiz stop`',
      '`/quiz forget` deletes everything stored about you',
    ],
    teach: [
      '`/worksheet` puzzles to print, with an answer key',
      '`/class assign` sets homework',
      '`/class report` shows how it went',
      '`/daily-schedule set` posts the daily puzzle each day',
    ],
  },
  privacy: {
    policy: (link: string) => `**Privacy policy:** ${link}`,
    summary: [
      '**I keep** your Discord id and name with your answers and points, but no messages or files.',
      "A server's members see your points there, and its managers see your answers.",
      'Its data goes 7 days after I am removed from it.',
      'I am for people aged 13 and over.',
    ],
    forget: '`/quiz forget` deletes everything stored about you.',
  },
  otherMethods: (names: readonly string[]) =>
    `**Also:** ${names.join(', ')}. \`/magic\` lists each with its rule as you type.`,
};
