import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { range } from '@magic-square/core/square';
import { BOT } from '../paths.js';
import { type Stage, startStage } from '../stage.js';
import { median, report } from '../statistics.js';
import { sized } from '../trial.js';
import { race, reportFaster, reportWithin } from './measure.js';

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

/** Longer than a thread takes to start. With QUIET_SECONDS=330, also longer than an idle one lives. */
const QUIET_MS = 1000 * Number(process.env.QUIET_SECONDS ?? sized(4, 0));

/** The first picture of a bot that nobody has used, beside the later ones. */
export async function waking(): Promise<void> {
  const runs: Awaited<ReturnType<typeof firstPictures>>[] = [];
  for (const _ of range(sized(5, 1))) runs.push(await firstPictures());
  const [first, warm, megabytes] = (['first', 'warm', 'megabytes'] as const).map((key) =>
    median(runs.map((run) => run[key])),
  ) as [number, number, number];
  reportWithin('The first small picture', first, 'on a warm thread', warm, 3);
  report(`  The bot rests in ${megabytes.toFixed(0)} MB (under 300)`, megabytes < 300);
}

async function firstPictures() {
  const stage = await startStage(BOT);
  await setTimeout(QUIET_MS);
  const megabytes = stage.megabytes();
  const actor = stage.person();
  const times = [];
  for (const seed of range(12))
    times.push((await stage.time(() => actor.command('magic', { n: 13, method: 'horse', seed }))).answered);
  await stage.close();
  return { megabytes, first: times[0] as number, warm: median(times.slice(1)) };
}

/** The same request twice, on threads that are warm. */
export async function repeating(): Promise<void> {
  const stage = await startStage(BOT);
  const actor = stage.person();
  for (const [command, values] of [
    ['explain', { n: 15, animate: true }],
    ['magic', { n: sized(999, 99) }],
  ] as const) {
    const ask = async (method: string) =>
      (await stage.time(() => actor.command(command, { ...values, method }))).answered;
    await ask('lozenge');
    const [first, again] = [await ask('merzirac'), await ask('merzirac')];
    reportFaster(`/${command} ${values.n} again`, again, 'the first time', first, 2);
  }
  await stage.close();
}
