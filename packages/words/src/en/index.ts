import { answering, assumptions, demands } from './answering.js';
import { bot } from './bot/index.js';
import { birthdayNotes, building, clauses, walkFlaws } from './building.js';
import { checking, properties, repairs, shortcomings } from './checking.js';
import { cli } from './cli.js';
import { diagnosing, differences, judging, layoutFaults } from './diagnosing.js';
import { famous } from './famous.js';
import { lessons } from './lessons.js';
import { methods, orders } from './methods.js';
import { mistakes } from './mistakes.js';
import { date } from './phrases.js';
import { pictures, sheet } from './pictures.js';
import { difficulties, hints, modes, numberKinds, questions, skills } from './playing.js';
import { slips } from './slips.js';
import { deductions, obstacles, progress, solving, solvingNotes } from './solving.js';
import { teaching, topics } from './topics.js';

export const en = {
  methods,
  orders,
  clauses,
  walkFlaws,
  building,
  lessons,
  topics,
  teaching,
  birthdayNotes,
  famous,
  properties,
  repairs,
  shortcomings,
  checking,
  diagnosing,
  differences,
  judging,
  layoutFaults,
  deductions,
  obstacles,
  progress,
  solvingNotes,
  solving,
  modes,
  skills,
  difficulties,
  numberKinds,
  questions,
  hints,
  slips,
  pictures,
  sheet,
  cli,
  bot,
  date,
  assumptions,
  answering,
  demands,
  mistakes,
};
