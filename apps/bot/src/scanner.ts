// The entry point of the thread that reads pictures. No other thread loads the model.

import { Mistake } from '@magic-square/core/errors';
import { type ScannedSquare, scanPicture } from '@magic-square/scan';
import type { Outcome } from './work/job.js';

export default async function scan(picture: Uint8Array): Promise<Outcome<ScannedSquare[]>> {
  try {
    return { value: await scanPicture(picture) };
  } catch (error) {
    if (error instanceof Mistake) return { mistake: error.fact };
    throw error;
  }
}
