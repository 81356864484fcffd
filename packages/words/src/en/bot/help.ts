/** Each page fits a phone's screen. */
export const help = {
  command: { description: 'What I can do, with examples', options: {} },
  start: [
    'In a magic square, every row, column and diagonal adds up to the same number.',
    '**What would you like to do?**',
  ],
  topics: {
    homework: 'Get help with homework',
    build: 'Make a square',
    learn: 'Learn',
    play: 'Play',
    teach: 'Teach',
    methods: 'Methods',
    privacy: 'Privacy',
  },
  back: 'Back',
  pages: {
    homework: [
      '**Stuck?** Type `_` for each gap:',
      '`/solve square:8 _ 6 / _ 5 _ / 4 _ _ hint:true`',
      'Then tap **Work on it** to fill it in yourself.',
      '**Is mine right?**',
      '`/check square:8 1 6 / 3 5 7 / 4 9 2`',
      'Or hold a message, then Apps → Check square.',
    ],
    build: [
      '`/magic n:5` a 5×5 square',
      '`/magic n:4 sum:100` with your own total',
      '`/birthday date:22 Dec 1887` with a date on top',
      '`/magic n:25 style:heat` as a picture',
      '`/cube n:3` a magic cube',
    ],
    learn: [
      '`/explain` five short lessons, such as `/explain topic:centre`',
      '`/explain n:5` how to make one, step by step',
      '`/explain n:5 animate:true` as an animation',
      '`/explain n:5 step:up 1, right 2` try your own rule',
      '`/famous` squares from history',
    ],
    play: [
      '`/practice` by yourself, at your own level',
      '`/daily` the puzzle of the day',
      '`/quiz play` a game for the channel, or `solo:true`',
      '`/quiz leaderboard`, `/quiz stats`, `/quiz stop`',
    ],
    teach: [
      '`/worksheet` puzzles to print, with an answer key',
      '`/class assign` sets homework',
      '`/class report` shows how it went',
      '`/daily-schedule set` posts a puzzle each day',
      '`/settings answers:hints` gives pupils hints, not solutions',
    ],
  },
  privacy: {
    policy: (link: string) => `**Privacy policy:** ${link}`,
    summary: [
      '**I keep** your Discord id and name with your answers and points, but no messages or files.',
      "A server's members see your points there, and its managers and teachers see your answers.",
      'A square that you **Work on** is kept for a week after your last move.',
      "A server's data goes 7 days after I am removed from it.",
      'I am for people aged 13 and over.',
    ],
    forget: '`/quiz forget` deletes everything stored about you.',
  },
  otherMethods: (names: readonly string[]) =>
    `**Also:** ${names.join(', ')}. \`/magic\` lists each with its rule as you type.`,
};
