import type { MethodId } from '../methods.js';

/** Without their extensions. Discord keeps only ASCII letters, digits, dashes, underscores and dots in a file's name. */
export const files = {
  square: (n: number, method: MethodId) => `magic-${n}-${method}`,
  cube: (n: number) => `cube-${n}`,
  animation: (n: number, method: MethodId) => `explain-${n}-${method}`,
  step: (number: number) => `explain-step-${number}`,
  draft: 'your-square',
  worksheet: 'worksheet',
  key: 'answer-key',
  warnings: 'warnings',
  pupils: 'pupils',
  answers: 'answers',
  gradebook: 'gradebook',
  questions: 'questions',
  chart: 'chart',
  solution: 'solution',
  working: 'working',
  reading: 'reading',
  checked: 'checked-square',
  wrongMove: 'wrong-move',
  board: 'board',
  lesson: 'lesson',
  question: 'question',
  answer: 'answer',
  daily: 'daily',
  birthday: 'birthday',
};
