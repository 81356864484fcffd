import { quote } from '../../notation.js';
import { counted, isOne } from '../phrases.js';
import { difficulties, skills } from '../playing.js';
import { files } from './files.js';

type Homework = {
  skill: keyof typeof skills | 'mixed';
  difficulty: keyof typeof difficulties;
  questions: number;
  hasSquares: boolean;
};

const statuses = {
  finished: 'finished',
  late: 'finished late',
  started: 'not finished',
  absent: 'not started',
};

type Score = { right: number; outOf: number; helped: number; status: keyof typeof statuses | undefined };

export const classroom = {
  commands: {
    description: 'Set homework, and see how your class is doing',
    assign: {
      description: 'Set homework, from a skill or from your own squares. You see it first',
      options: {
        skill: 'What it practises',
        level: 'Easy by default',
        questions: 'How many (10 by default)',
        due: 'Such as Friday 5pm, 12 March or 3 days (a week by default)',
        zone: "The time zone of the due time (the daily schedule's by default)",
        title: 'What to call it',
        same: 'Give everyone the same questions',
        square: 'Your own puzzle, like 8 _ 6 / _ 5 _ / 4 _ _. Put "and" between several',
        file: 'Your own puzzles, in a text file or a picture',
      },
    },
    report: { description: 'Who finished, who needs help, and the commonest slips', options: {} },
    roster: { description: 'See who is in the class, invite pupils or remove one', options: {} },
  },
  heading: (title: string | null, about: string) => `**Homework${title ? `: ${title}` : ''}** · ${about}`,
  about: ({ skill, difficulty, questions, hasSquares }: Homework) =>
    hasSquares
      ? counted(questions, 'square')
      : `${skill === 'mixed' ? 'A mix' : skills[skill]} · ${difficulties[difficulty]} · ${counted(questions, 'question')}`,
  closed: 'Closed. Extend opens it again.',
  preview: {
    beforeSquare: (conditions: string) => `${conditions}:`,
    heading: '**Only you can see this preview.** Nothing is set until you post it.',
    inZone: (date: string, time: string, zone: string) => `That is ${date}, ${time} in ${zone}.`,
    same: 'Everyone gets the same questions:',
    own: 'Each pupil gets questions of their own, such as:',
    answer: (answer: string) => `Answer: ${answer}`,
    assumed: (last: number) =>
      `It names no numbers, so pupils must use 1 to ${last}. To allow others, write "any numbers".`,
    unseen: (text: string) =>
      `I did not understand ${quote(text, 200)}. Pupils will not see those words, and are not marked on them.`,
    warned: (numbers: readonly number[]) => `⚠️ There are warnings on ${numbers.join(', ')}.`,
    allInFile: 'The file has every question, with its answer.',
    post: 'Post it',
  },
  extendForm: { title: 'Extend the homework', label: 'When is it due now?', example: 'Friday 5pm' },
  withdrawing: {
    question: 'Withdraw it? All the work done on it is deleted, and that cannot be undone.',
    confirm: 'Yes, withdraw it',
    done: 'It is withdrawn. You can delete its post.',
  },
  roster: {
    heading: (pupils: number) => `**Your class** · ${counted(pupils, 'pupil')}`,
    removed: (name: string) => `${name} is no longer in the class.`,
    howToJoin: 'Pupils join by starting homework, or from an invitation.',
    remove: 'Remove someone',
    invite: 'Post an invitation',
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
    invitation:
      "**Join the class**, so that this server's teachers can see whether you have done your homework.",
    join: 'Join',
    joined: 'You are in the class.',
  },
  dueAt: (time: string, countdown: string) => `Due ${time} (${countdown})`,
  teachersSee: "You work in private, and can stop and come back. This server's teachers see your answers.",
  start: 'Start or carry on',
  readInUtc: 'I read the due time in UTC. If it looks wrong, assign it again with the zone option.',
  statuses,
  report: {
    allWork: (days: number) => `All work here in the last ${days} days`,
    choose: 'Choose a report',
    choice: (name: string, due: string) => `${name} · due ${due}`,
    extend: 'Extend',
    close: 'Close',
    withdraw: 'Withdraw',
    nobodyStarted: 'Nobody has started it yet.',
    noWork: 'Nobody has answered anything yet. Set homework with `/class assign`.',
    finished: (finished: number, pupils: number, late: number) =>
      `Finished: ${finished} of ${isOne(pupils) ? '' : 'the '}${counted(pupils, 'pupil')}${late > 0 ? `, ${late} late` : ''}`,
    notStarted: (count: number, names: readonly string[]) =>
      `**Not started (${count}):** ${names.join(', ')}`,
    cut: (answers: number) => `Only the latest ${answers} answers are counted.`,
    overall: 'Right answers',
    slips: '**Commonest slips**',
    slip: (name: string, count: number) => `${name}: ${counted(count, 'time')}`,
    skills: '**Skills**',
    pupils: '**Pupils**, lowest score first',
    pupil: (who: string, { right, outOf, helped, status }: Score) =>
      `${who}\n${right} of ${outOf} right${helped > 0 ? `, ${helped} more right with help` : ''}${status && status !== 'finished' ? `, ${statuses[status]}` : ''}`,
    more: (pupils: number) => `${files.pupils}.csv has ${pupils} more.`,
  },
  chart: {
    bySkill: 'Right answers, by skill',
    byPupil: 'Pupils, by their score',
    percent: (share: number) => `${Math.round(100 * share)}%`,
    band: (least: number, most: number) => `${least} to ${most}%`,
    spoken: (groups: readonly { title: string; bars: readonly { label: string; value: string }[] }[]) =>
      groups
        .map(
          ({ title, bars }) =>
            `${title}: ${bars.map(({ label, value }) => `${label}, ${value}`).join('; ')}.`,
        )
        .join(' '),
  },
  pupilColumns: [
    'Name',
    'Discord',
    'Status',
    'Answered',
    'Right',
    'Right %',
    'Seconds each',
    'Commonest slip',
  ],
  skillColumn: (skill: string) => `${skill} %`,
  answerColumns: ['Name', 'Discord', 'Time (UTC)', 'Skill', 'Right', 'Level', 'Response', 'Slip', 'Seconds'],
  questionColumns: ['Question', 'Right answer'],
  helpColumn: 'Right with help',
  gradebookColumns: ['Average %', 'Late', 'Not finished', 'Not started'],
  unknown: 'unknown',
};

export const classroomMistakes = {
  'no-homework': 'That homework is no longer here. Ask your teacher, or try /practice.',
  'homework-gone': 'That homework was withdrawn, or its preview is over a week old.',
  'homework-closed': 'That homework is closed. Ask your teacher if you need more time.',
  'homework-still-open':
    'That is in your homework, so I cannot help with it here. Open the homework and use Hint.',
  'not-later': 'That is no later than it is due already. To end it sooner, use Close.',
  'already-posted': 'That homework has been posted already.',
  'draft-overdue': 'Its due time has passed. Assign it again with a later one.',
  'skill-or-squares':
    'Choose a skill, or give your own square or file. Level and questions go only with a skill.',
  'homework-title-too-long': ({ most }: { most: number }) => `Keep the title to ${most} characters.`,
  'not-a-due-time': ({ text }: { text: string }) =>
    `I cannot tell when ${quote(text)} is. Write it like Friday 5pm, 12 March 17:00, tomorrow or 3 days.`,
  'due-out-of-range': ({ text }: { text: string }) =>
    `${quote(text)} is past, or over a year away. Give a time in the coming year.`,
};
