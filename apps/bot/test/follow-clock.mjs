// Loaded before a bot in a process of its own. Its time is the test's, which the test keeps in a file.
import { readFileSync } from 'node:fs';
import { systemClock } from '../dist/clock.js';

const { every } = systemClock;

Object.assign(systemClock, {
  now: () => Number(readFileSync(process.env.CLOCK_FILE, 'utf8')),
  every: (_, tick) => every(50, tick),
});
