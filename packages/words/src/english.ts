import { en } from './en/index.js';
import type { Words } from './locale.js';

export const english: Words = en;
