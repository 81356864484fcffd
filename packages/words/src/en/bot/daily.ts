import { quote } from '../../notation.js';
import { counted, or } from '../phrases.js';

export const daily = {
  command: { description: "Solve today's puzzle, privately", options: {} },
  title: 'Daily puzzle',
  heading: (tier: 'own' | 'easier', date: string, n: number, difficulty: string) =>
    `**Daily puzzle** · ${date} · ${n}×${n}, ${tier === 'own' ? difficulty : 'the easier one'}`,
  podium: "🏆 **Last week's best**",
  task: (sum: string | null) =>
    `Fill the blanks so that every row, column and diagonal has ${sum ? `the sum ${sum}` : 'the same sum'}.`,
  picture: 'The daily puzzle.',
  worth: (points: number, missCost: number, earned: number) =>
    `Worth ${points} points now. ${earned > 0 ? `You have ${earned} today, and the better score counts.` : `A full board that is wrong costs ${missCost}.`}`,
  solved: '🎉 **Solved!** There is a new one every day.',
  solvedBy: (player: string) => `${player} solved it.`,
  result: ({ points, hints, misses }: { points: number; hints: number; misses: number }, streak: number) =>
    `${points} points · ${counted(hints, 'hint')} · ${counted(misses, 'wrong answer')} · streak ${streak}`,
  buttons: {
    solve: 'Solve it privately',
    own: 'Main puzzle',
    easier: 'Easier puzzle',
    yesterday: "Finish yesterday's",
    share: 'Share result',
    tryIt: 'Try it yourself',
  },
};

const paused = (reason: string) =>
  `Posting is paused, because ${reason}. Resume it with \`/daily-schedule set\`.`;

export const schedule = {
  commands: {
    description: 'Have the daily puzzle posted in a channel',
    set: {
      description: 'Post it every day at a local time',
      options: {
        time: 'Such as 09:00 or 5pm',
        zone: 'Your time zone, such as Europe/Berlin',
        channel: 'Where to post it (here by default)',
      },
    },
    off: { description: 'Stop posting it', options: {} },
    status: { description: 'Show where and when it is posted', options: {} },
  },
  posting: (channel: string, time: string, zone: string) =>
    `The daily puzzle is posted in ${channel} every day at ${time}, ${zone} time.`,
  next: (time: string, countdown: string) => `The next post is on ${time} (${countdown}).`,
  failing: (tries: number) =>
    `**Posting is failing:** Discord did not take the last ${counted(tries, 'attempt')}. I keep trying.`,
  turnedOff: 'Posting is off. Members can still play with `/daily`.',
  pauses: {
    'turned-off': 'Posting is off. Turn it on with `/daily-schedule set`.',
    'channel-deleted': paused('its channel was deleted'),
    'not-allowed': paused('I may no longer post in its channel'),
    'thread-closed': paused('its thread is locked or closed'),
  },
};

export const dailyMistakes = {
  'puzzle-over': "That puzzle is over. Use /daily for today's.",
  'not-solved-yet': 'Solve the puzzle first, with /daily.',
  'already-shared': 'You have shared this result already.',
  'daily-still-open':
    'That is the daily puzzle, so I will not give it away here until it closes. Try Hint in /daily.',
  'not-a-time': ({ text }: { text: string }) =>
    `${quote(text)} is not a time of day. Write it like 09:00, 17:30 or 5pm.`,
  'ambiguous-hour': ({ text, readings }: { text: string; readings: readonly [string, string] }) =>
    `${quote(text)} could be morning or evening. Write the time as ${readings[0]} am or ${readings[1]}.`,
  'not-a-zone': ({ text, offered }: { text: string; offered: readonly string[] }) =>
    `${quote(text)} is not a time zone that I know. ${offered.length > 0 ? `Did you mean ${or(offered)}?` : 'Pick one from the list, such as Europe/Berlin.'}`,
  'needs-server': 'That only works in a server. Here, try /daily or /practice.',
  'needs-manager':
    'You need the Manage Server permission for this. Anyone can play with /daily or /practice.',
  'bot-not-added': 'I can only post in a server that I have been added to. Add me, then try again.',
  'thread-locked': 'This thread is locked, so I could not post in it. Unlock it, or choose a channel.',
  'cannot-post':
    'I may not post in that channel. Give me View Channel and Send Messages there, then try again.',
};
