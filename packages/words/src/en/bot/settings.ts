import { and } from '../phrases.js';

export const settings = {
  command: {
    description: 'Show or change how I work in this server',
    options: {
      answers: 'What members get for their homework: the solution, the solution covered, or only hints',
      teachers: 'A role that may use /class and /daily-schedule, and see solutions',
      language: 'The language of games and posts that a channel shares',
      reset: 'Put a setting back to its default',
    },
  },
  saved: '✅ Saved.',
  answers: {
    full: '**Answers:** full. Members see solutions.',
    spoiler: '**Answers:** spoiler. A solution is covered until it is tapped.',
    hints: '**Answers:** hints. Only managers and teachers see solutions, privately.',
  },
  teachers: (role: string) =>
    `**Teachers:** ${role}. Allow it \`/class\` and \`/daily-schedule\` under Server Settings → Integrations too.`,
  noTeachers: '**Teachers:** only those with Manage Server.',
  language: (name: string) => `**Language** of shared posts: ${name}.`,
  noLanguage: "**Language** of shared posts: a Community server's own, or else that of whoever starts them.",
  missing: (permissions: readonly string[]) => `⚠️ **In this channel I lack** ${and(permissions)}.`,
  permissions: {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    AttachFiles: 'Attach Files',
  },
  version: (number: string) => `Version ${number}`,
};

export const settingsMistakes = {
  'needs-teacher':
    "You need the Manage Server permission or the teachers' role for this. Anyone can play with /daily or /practice.",
  'value-withheld':
    'Here, hints stop before the number. Work it out and put it in, and I can help with the next.',
  'everyone-a-teacher':
    "Teachers see every pupil's answers, so choose a role that pupils do not have. To have none, use reset:teachers.",
  'set-and-reset': ({ name }: { name: string }) => `Either set ${name} or reset it. Nothing was changed.`,
};
