// What people can still do with the messages and the databases of release 98f2d15.

const LO_SHU = '8 1 6/3 5 7/4 9 2';

export const CONTROLS = [
  { click: 'magic:1:show:5:horse:42::::1::auto:plain:1', shows: /23 12 1 20 9 4 18.*65, 65/ },
  {
    click: 'magic:1:show:5:horse:7:1,3:right:dark:1:-70:image:path:0',
    shows: /magic-5-horse\.png.*-4 -15 -26 -7 -18/,
  },
  { click: 'magic:1:show:4:random:42::::2::text:plain:0', shows: /10 15 4 5.*2 15 12 5/ },
  { click: 'magic:1:new:5:horse:42::::1::auto:plain:0', shows: /5×5 horse.*seed (?!42\b)\d+/ },
  { click: 'explain:1:open:5:horse:42:1,3:right:', shows: /1 of 25.*row 1, column 3/ },
  { click: 'explain:1:step:5:horse:42::::5:Nextbreak', shows: /6 of 25/ },
  { click: 'explain:1:step:3:auto:1::::0:gif', shows: /1 of 9/ },
  { click: 'explain:1:gif:5:horse:42:::', shows: /\.gif.*23 12 1 20 9/ },
  { click: 'help:1:methods', shows: /most-perfect/ },
  { click: 'quiz:1:again:row-sums:medium:3:35:1', shows: /1 of 3.*Row sums.*medium/ },
  { select: 'famous:1:pick:public', values: ['durer'], shows: /1514/ },
  { click: 'check:1:edit:private', form: { square: LO_SHU }, shows: /Magic.*15/ },
  {
    click: 'solve:1:edit:public:any:0:18',
    form: { square: '_ _ 8/_ _ _/_ 9 _' },
    shows: /7 3 8 7 6 5 4 9 5/,
  },
  { submit: 'check:1:submit:public', form: { square: LO_SHU }, shows: /Magic.*15/ },
  {
    submit: 'solve:1:submit:private::1',
    form: { square: '8 1 6/3 _ 7/4 9 2', sum: '15' },
    shows: /Look at row 2/,
  },
  { check: 'A 3 by 3 auto magic square, sum -3. Rows: 2 -5 0; -3 -1 1; -2 3 -4', shows: /Magic.*-3/ },
];

export const SERVERS = [1, 2, 3, 4];

/** What differs between the two databases, whose games and puzzles were drawn by chance. */
const DRAWN = {
  sqlite: {
    pick: 'quiz:1:pick:0119bc335e2e2ec0:1:0',
    reveal: /Which row misses.*Answer: Row.*Row 1: 9 \+ 17 \+ 11 = 37, not 36.*Right \(2 of 2\)/,
    solo: { game: '738dbaaecd3bbd2e', answer: '68' },
    hints: /26 = 20, in row 2, column 2\..*15 = 29, in row 4, column 2\..*18 = 19, in row 3, column 1\./,
    missing: '24 22',
  },
  postgres: {
    pick: 'quiz:1:pick:b5b2a4a779d6a19f:1:2',
    reveal: /Which row misses.*Answer: Row.*Row 3: 8 \+ 18 \+ 13 = 39, not 42.*Right \(2 of 2\)/,
    solo: { game: '4e906f5e9d484df3', answer: '25' },
    hints: /13 = 25, in row 2, column 1\..*24 = 11, in row 4, column 1\..*23 = 18, in row 4, column 2\./,
    missing: '15 19',
  },
};

export function storedScenes(database) {
  const { pick, reveal, solo, hints, missing } = DRAWN[database];
  const ben = { player: '3002' };
  return [
    // Scores, and a report in which what the answers did not keep is unknown.
    { command: 'quiz leaderboard', shows: /Player 3001: 565 .*Player 3002: 240 / },
    { ...ben, command: 'quiz stats', shows: /2 of 4.*Row sums: 1 of 2.*Find the swap: 1 of 2/ },
    { command: 'class report', shows: /answers\.csv.*?( "[^<]*<@\d+>"[^<]*,[01](,"unknown"){4}\S*){8}/ },

    // Open rounds.
    { click: pick, shows: /already answered/ },
    { ...ben, click: pick, shows: /Locked in: \*\*Row \d/ },
    { ...ben, click: `quiz:1:type:${solo.game}:1`, form: { answer: 'many' }, shows: /not a number/ },
    {
      ...ben,
      submit: `quiz:1:typed:${solo.game}:1`,
      form: { answer: solo.answer },
      sees: /question mark.*gives the sum.*Right \(1 of 1\)/,
    },
    { at: '2026-03-03T12:01Z', sees: reveal },

    // The daily puzzle, with its hints and the streak.
    { click: 'daily:1:open', shows: /65 points/ },
    { click: 'daily:1:hint:2026-03-03:3', shows: hints },
    { click: 'daily:1:enter:2026-03-03', form: { square: '1 2 3 4 5 6 7' }, shows: /missing/ },
    {
      submit: 'daily:1:submit:2026-03-03',
      form: { square: missing },
      shows: /50 points · 3 hints · 1 wrong answer · streak 2/,
      inPlace: true,
    },
    { click: 'daily:1:share:2026-03-03', shows: /Player 3001/ },

    // Schedules, and why three are paused.
    { server: 1, command: 'daily-schedule status', shows: /17:30, Europe\/Berlin/ },
    { server: 2, command: 'daily-schedule status', shows: /is off/ },
    { server: 3, command: 'daily-schedule status', shows: /was deleted/ },
    { server: 4, command: 'daily-schedule status', shows: /no longer post/ },
    { at: '2026-03-03T16:30Z', sees: /Daily puzzle.*2026-03-03.*\.png/ },
  ];
}
