import { arrows } from '../../notation.js';
import type { Offset } from '../../nouns.js';
import { NAMES } from '../diagnosing.js';
import type { MethodId } from '../methods.js';
import { capital, move } from '../phrases.js';

const walkName = (method: MethodId) => capital(NAMES[method] ?? method);

export const practice = {
  command: {
    description: 'Practise by yourself, with no timer. The questions fit your level',
    options: { skill: 'What to practise (a mix by default)' },
  },
  heading: (skill: string, level: number | undefined) => `**${skill}**${level ? ` · level ${level}` : ''}`,
  homeworkHeading: (number: number, of: number, skill: string) =>
    `**Homework ${number} of ${of}** · ${skill}`,
  teachersSee: "This server's teachers can see what you answer here, but not anywhere else.",
  next: 'Next',
  skip: 'Skip',
  back: 'Back',
  right: (inARow: number) => `✅ **Right!**${inARow >= 3 ? ` That is ${inARow} in a row.` : ''}`,
  wrong: (response: string, tip: string) => `❌ You said **${response}**. ${tip}`,
  helpCounts: 'A wrong full board, or a hint past where to look, makes this "right with help".',
  doneWithSlip: (tip: string) => `**Done! That is right with help.** For next time: ${tip}`,
  skippedUnseen: 'Skipped.',
  skipped: 'Skipped. Here is how it ends.',
  finished: (right: number, of: number, helped: number) =>
    `🎉 **Homework finished.** You got ${right} of ${of} right${helped > 0 ? `, and ${helped} more with help` : ''}.`,

  chooseWalk: 'Choose a walk. Then pick where each next number goes.',
  walkChoice: (method: MethodId, n: number) => `${walkName(method)} ${n}×${n}`,
  rule: (method: MethodId, isTurned: boolean, { step, breakMove }: { step: Offset; breakMove: Offset }) =>
    `${walkName(method)} walk${isTurned ? ', turned round' : ''}: go **${move(step)}**. If that cell is taken, go **${move(breakMove)}** instead. Off an edge, come back in on the other side.`,
  place: (value: number) => `Where does **${value}** go?`,
  reminder: ({ step, breakMove }: { step: Offset; breakMove: Offset }) =>
    `${arrows(step)} · if taken: ${arrows(breakMove)}`,
  built: (n: number) => `Every line makes ${(n * (n * n + 1)) / 2}.`,
};
