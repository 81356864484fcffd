#!/usr/bin/env node
import { words } from './language.js';
import { BAD_INPUT, runProgram } from './program.js';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // Whoever was reading, such as `head`, has seen enough.
  if (error.code === 'EPIPE') process.exit();
  console.error(`magic-square: ${words.cli.outputFailed(error.message)}`);
  process.exit(BAD_INPUT);
});

runProgram(process.argv.slice(2));
