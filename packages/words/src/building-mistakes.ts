// All that a request for a square can be refused with. A web page that only builds squares needs no more words.
import { buildingMistakes as en } from './en/building.js';
import { readingMistakes as enReading } from './en/reading.js';
import { buildingMistakes as es } from './es/building.js';
import { readingMistakes as esReading } from './es/reading.js';
import type { Locale, Words } from './locale.js';
import { buildingMistakes as zh } from './zh/building.js';
import { readingMistakes as zhReading } from './zh/reading.js';

export const BUILDING_MISTAKES: Record<Locale, Partial<Words['mistakes']>> = {
  en: { ...enReading, ...en },
  es: { ...esReading, ...es },
  zh: { ...zhReading, ...zh },
};
