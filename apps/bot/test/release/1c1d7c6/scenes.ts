// What people can still do with the messages and the databases of release 1c1d7c6.

const TWO_CLUES = '_ _ 8/_ _ _/_ 9 _';
const EMPTY_4 = '_ _ _ _\n'.repeat(4);

export const CONTROLS = [
  { click: 'magic:2:show:5:horse:1u5hvr4:::1:1:-1y:1:3:0::', shows: /4000000000.*-9 -20 -6 -12 -23 -3 -14/ },
  { click: 'magic:2:show:5:horse:1u5hvr4:::1:1:-1y:0:3:1::', shows: /magic-5-horse\.png.*-9 -20 -6 -12 -23/ },
  { click: 'magic:2:new:5:horse:1u5hvr4:::1:1:-1y:0:3:0::', shows: /-70 · seed (?!4000000000)\d+/ },
  { click: 'magic:2:show:4:random:16::::2::2:0:0::', shows: /\.png.*10 15 4 5.*\.png.*2 15 12 5/ },
  { click: 'magic:2:show:5:walk:jyey::::1::3:0:1:2,1:4,0', shows: /magic-5-walk\.csv 10,18,1,14,22 4,12/ },
  { click: 'explain:1:open:5:walk:931066:1,3:::2,1:4,0', shows: /step-1\.png.*blank blank 1 blank blank;/ },
  { click: 'explain:1:step:5:walk:348756::::24:last:2,1:4,0', shows: /step-25\.png.*10 18 1 14 22; 4 12/ },
  { click: 'explain:1:gif:5:walk:348756::::2,1:4,0', shows: /\.gif.*10 18 1 14 22/ },
  { click: 'explain:1:failure:3:walk:165964:::::0,1', shows: /fails.*9 1 5; 3 4 8; 6 7 2/ },
  { click: 'help:1:page:teach', shows: /\/class assign/ },
  { click: 'quiz:1:again:next-move:hard:2:60:0:horse', shows: /1 of 2.*hard.*down 2, right 1/ },
  { click: 'quiz:1:forget', shows: /Done/ },
  { click: 'solve:1:draft:private', quoting: '8 _ 6/_ 5 _/4 _ _', shows: /8 1 6 3 5 7 4 9 2/ },
  {
    click: 'solve:1:edit:public:any:0:18::1:associative',
    form: { square: TWO_CLUES },
    shows: /associative.*7 3 8 7 6 5 4 9 5/,
  },
  {
    submit: 'solve:1:submit:public::0:1:~0c1widk7gqmhb',
    form: { square: EMPTY_4, require: 'pandiagonal' },
    shows: /384\b.*\b48\b/,
  },
  {
    submit: 'solve:1:submit:public::1:0:~0c1widk7y7wwg',
    form: { square: '9 _ 7/_ _ _/_ _ _', sum: '18', numbers: '2..10' },
    shows: /Look at row 1.*18.*2 to 10/s,
  },
  {
    submit: 'solve:1:submit:public::0:0:~0c1widk8apemp',
    form: { square: '2 9 _/_ _ _/_ _ _', product: '216' },
    shows: /2 9 12 36 6 1 3 4 18/,
  },
  { check: '一个3行3列的方阵。各行是：9 2 7; 4 6 8; 5 10 3', shows: /Magic.*18/ },
];

/** Server 1004 removed the bot, and adds it again. */
export const SERVERS = [1, 2, 3, 4];

/** What differs between the two databases, whose games and puzzles were drawn by chance. */
const DRAWN = {
  sqlite: {
    daily: {
      left: '40 30 38 777 20 34 26 [A-Z] 18 36 [A-Z] [A-Z]',
      undone: '40 30 38 [A-Z] 20',
      whole: '40 30 38 16 20 34 26 44 18 36 28 42 46 24 32 22',
    },
    easier: { cells: [5, 6, 8], values: ['17', '20', '32'] },
    homework: { id: 'fc6b1605068c4c41', grid: '98 33 32 31; 44 21', right: 2 },
    practice: {
      grid: '35 13 19 13 78',
      typed: '29',
      board: '19 20 [A-Z] 14 18 22',
      whole: '19 20 15 14 18 22 21 16 17',
    },
    game: '7f0aa445a580cf6f',
    solo: { game: 'a9f8a599e143c26a', answer: '38' },
  },
  postgres: {
    daily: {
      left: '37 25 777 [A-Z] 19 [A-Z] 41 21',
      undone: '37 25 [A-Z] [A-Z] 19',
      whole: '37 25 31 35 19 47 41 21 43 23 17 45 29 33 39 27',
    },
    easier: { cells: [2, 3, 4], values: ['8', '5', '7'] },
    homework: { id: '65195f356ba04e71', grid: '74 52 61 38; 36 68', right: 3 },
    practice: {
      grid: '26 53 95 41 49',
      typed: '12',
      board: '28 32 [A-Z] 8 24 [A-Z]',
      whole: '28 32 12 8 24 40 36 16 20',
    },
    game: 'b0e22d1b6c7746af',
    solo: { game: '0228bde1a924ee32', answer: '12' },
  },
};

export function storedScenes(database) {
  const { daily, easier, homework, practice, game, solo } = DRAWN[database];
  const [ben, cy, di, ed] = ['3002', '3003', '3004', '3005'].map((player) => ({ player }));
  const enterEasier = (i) => ({ ...ben, form: { number: easier.values[i] } });
  return [
    // Scores and ratings.
    { command: 'quiz leaderboard', shows: /Player 3001: 220 .*Player 3002: 50 / },
    { command: 'quiz stats', shows: /Row sums: 4 of 4.*level 5.*Odd line out: 2 of 2.*level 5/ },
    { server: 4, command: 'quiz leaderboard', shows: /Player 3002: 100 / },

    // A daily board with a right entry, a wrong one and a hint, and an easier board with one entry.
    { click: 'daily:1:open:own', shows: new RegExp(`\\b95 .*💡.*${daily.left}`) },
    { click: 'daily:1:undo:2026-03-03:0:2', shows: new RegExp(daily.undone), inPlace: true },
    { click: 'daily:1:stage:2026-03-03:0:1', shows: /\b90 points/ },
    { click: 'daily:1:all:2026-03-03:0', form: { square: '1 2' }, shows: /\b5 missing/ },
    { submit: 'daily:1:entries:2026-03-03:0', form: { square: daily.whole }, shows: /90 points.*streak 2/ },
    { ...ben, click: 'daily:1:switch:2026-03-03:easier', shows: /3×3.*\b50 points/ },
    {
      ...enterEasier(0),
      click: `daily:1:cell:2026-03-03:1:${easier.cells[0]}`,
      shows: /Rows:( \d+)*( [A-Z]( \d+)*){2} [A-Z]–/,
    },
    {
      ...enterEasier(1),
      submit: `daily:1:entry:2026-03-03:1:${easier.cells[1]}`,
      shows: /Rows:( \d+)* [A-Z]( \d+)* [A-Z]–/,
    },
    {
      ...enterEasier(2),
      submit: `daily:1:entry:2026-03-03:1:${easier.cells[2]}`,
      shows: /50 points.*streak 2/,
    },

    // Homework: one pupil has finished, and one is half way.
    {
      command: 'class report',
      shows: /Player 3002 0 of 2.*Player 3001 2 of 2.*answers\.csv.*"Row \d","Picked a row/,
    },
    { ...ben, click: `class:1:start:${homework.id}`, shows: new RegExp(`2 of 2.*${homework.grid}`) },
    { ...ben, click: `practice:1:pick:${homework.id}:2:${homework.right}`, shows: /Right!.*1 of 2/ },
    { select: 'class:1:report', values: [homework.id], shows: /2 of the 2.*3 of 4/ },

    // Practice: a choice, a typed answer, a board, a walk, and a walk yet to be chosen.
    { command: 'practice', values: { skill: 'row-sums' }, shows: new RegExp(`level 5.*${practice.grid}`) },
    { click: 'practice:1:pick:practice-1001:4:3', shows: /Right!/ },
    { click: 'practice:1:next:practice-1001:4', shows: new RegExp(`question\\.png(?!.*${practice.grid})`) },
    { ...cy, click: 'practice:1:type:practice-1001:1', form: { answer: 'many' }, shows: /not a number/ },
    { ...cy, submit: 'practice:1:typed:practice-1001:1', form: { answer: practice.typed }, shows: /Right!/ },
    { ...di, click: 'practice:1:stage:practice-1001:1:0', shows: new RegExp(`💡.*${practice.board}`) },
    {
      ...di,
      click: 'practice:1:undo:practice-1001:1:1',
      shows: new RegExp(practice.board.replace(/^\d+/, '[A-Z]')),
    },
    { ...di, click: 'practice:1:cell:practice-1001:1:0', form: { number: '777' }, shows: / 777 / },
    { ...di, submit: 'practice:1:entry:practice-1001:1:0', form: { number: '778' }, shows: / 778 / },
    { ...di, click: 'practice:1:all:practice-1001:1', form: { square: '1 2' }, shows: /\b4 missing/ },
    {
      ...di,
      submit: 'practice:1:entries:practice-1001:1',
      form: { square: practice.whole },
      shows: /Right!/,
    },
    { ...ed, click: 'practice:1:tap:practice-1001:1:4:6', shows: /\*\*5\*\*.*\D+ 1 \D+ 3 \D+ 4 \D+ 2/ },
    { ...ed, click: 'practice:1:skip:practice-1001:1', shows: /8 1 6 3 5 7 4 9 2/ },
    { ...ben, click: 'practice:1:choose:practice-1001:1:0', shows: /\*\*2\*\*.*Rows: \D+ 1 \D+$/ },

    // A solo game, a game in Chinese, a schedule in Spanish, and one that is off.
    {
      ...ben,
      submit: `quiz:1:typed:${solo.game}:1`,
      form: { answer: solo.answer },
      sees: /Right \(1 of 1\)/,
    },
    { server: 2, click: `quiz:1:pick:${game}:1:1`, shows: /already answered/ },
    { server: 2, at: '2026-03-03T12:01Z', sees: /\p{sc=Han}.*daan\.png/u },
    { server: 2, command: 'daily-schedule status', shows: /is off/ },
    { server: 3, command: 'daily-schedule status', shows: /17:30, Europe\/Madrid/ },
    { server: 3, at: '2026-03-03T16:30Z', sees: /2026-03-03.*\bcolumna/ },
  ];
}
