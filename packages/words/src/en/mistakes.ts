import { botMistakes } from './bot/index.js';
import { buildingMistakes } from './building.js';
import { cliMistakes } from './cli-mistakes.js';
import { playingMistakes } from './playing-mistakes.js';
import { readingMistakes } from './reading.js';

export const mistakes = {
  ...readingMistakes,
  ...buildingMistakes,
  ...playingMistakes,
  ...cliMistakes,
  ...botMistakes,
};
