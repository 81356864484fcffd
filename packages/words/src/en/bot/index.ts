import { board } from './board.js';
import { choices } from './choices.js';
import { classroom, classroomMistakes } from './classroom.js';
import { daily, dailyMistakes, schedule } from './daily.js';
import { files } from './files.js';
import { altText, editDraft, generalMistakes, troubles, uploads } from './general.js';
import { help } from './help.js';
import { allInFile, check, inspectingMistakes, scan, solve } from './inspecting.js';
import { learning, learningMistakes } from './learning.js';
import { practice } from './practice.js';
import { quiz, quizMistakes } from './quiz.js';
import { settings, settingsMistakes } from './settings.js';
import { birthday, cube, explain, famous, magic, squareMistakes, worksheet } from './squares.js';

export const bot = {
  troubles,
  uploads,
  files,
  altText,
  editDraft,
  choices,
  help,
  magic,
  cube,
  explain,
  learning,
  birthday,
  famous,
  worksheet,
  check,
  solve,
  scan,
  allInFile,
  quiz,
  board,
  daily,
  schedule,
  practice,
  classroom,
  settings,
};

export const botMistakes = {
  ...generalMistakes,
  ...squareMistakes,
  ...learningMistakes,
  ...inspectingMistakes,
  ...quizMistakes,
  ...dailyMistakes,
  ...classroomMistakes,
  ...settingsMistakes,
};
