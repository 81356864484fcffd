// A thread takes far longer to start than to paint, and on a quiet server nearly every picture would be the first.

import { wordsFor } from '@magic-square/words/languages';
import type { Paint } from './discord/files.js';
import { compose } from './discord/view.js';
import type { MagicState } from './features/magic/state.js';
import { magicView } from './features/magic/view.js';
import { IDLE_MS } from './work/runners.js';

const SAMPLE = { method: 'horse', seed: 1, count: 1, format: 'image', style: 'plain' } as MagicState;

/** A Chinese picture needs every font. */
const DESTINATION = { locale: 'zh', fileLimit: Number.POSITIVE_INFINITY } as const;

/** Paints for nobody, now and before the thread would end. */
export function keepWarm(paint: Paint): void {
  async function paintSamples(): Promise<void> {
    for (const n of [5, 9, 13])
      await compose(magicView({ ...SAMPLE, n }, wordsFor(DESTINATION.locale)), DESTINATION, paint);
  }
  // A failure here costs only time, and a real picture would report the same one.
  const warmUp = () => paintSamples().catch(() => {});
  setInterval(warmUp, IDLE_MS / 2).unref();
  warmUp();
}
