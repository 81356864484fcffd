// The entry point of the process that reads pictures. Nothing else loads the model.

import { Mistake } from '@magic-square/core/errors';
import { type ScannedSquare, scanPicture } from '@magic-square/scan';
import type { ValueOrMistake } from './work/job.js';

async function scan(picture: Uint8Array): Promise<ValueOrMistake<ScannedSquare[]>> {
  try {
    return { value: await scanPicture(picture) };
  } catch (error) {
    if (error instanceof Mistake) return { mistake: error.fact };
    throw error;
  }
}

// A bug ends the process, which fails that picture alone. So does the end of the bot, whose channel kept it alive.
process.on('message', async (picture: Uint8Array) => process.send?.(await scan(picture)));
// A stop signal may reach the whole group, and the bot first finishes the replies that it owes.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
