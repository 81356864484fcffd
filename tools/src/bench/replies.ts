import { fileURLToPath } from 'node:url';
import { BOT } from '../paths.js';
import { type Stage, startStage } from '../stage.js';
import { race, reportWithin } from './measure.js';

export async function replying(): Promise<void> {
  const ours = await startStage(BOT);
  const constant = await startStage(fileURLToPath(new URL('constant-bot.js', import.meta.url)));
  const asking = (stage: Stage) => {
    const actor = stage.person();
    return () => stage.time(() => actor.command('magic', { n: 7, method: 'horse' }));
  };
  const [time, baseline] = await race(3000, [asking(ours), asking(constant)]);
  await Promise.all([ours.close(), constant.close()]);
  reportWithin('/magic 7 horse, dispatch to reply', time, 'a constant reply', baseline, 1.5);
}
