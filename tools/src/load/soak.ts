import { Random } from '@magic-square/core/random';
import { range } from '@magic-square/core/square';
import { STYLES, THEME_NAMES } from '@magic-square/render/choices';
import type { Stage } from '../stage.js';
import { confirm, report } from '../statistics.js';
import { sized } from '../trial.js';

const PICTURES = sized(20_000, 9);
const ANIMATIONS = sized(500, 1);
const AT_ONCE = 4;
const LIMIT_MS = 30 * 60_000;

/** Mostly small pictures, as in real use, with one in a hundred of the largest kinds. */
export async function soak(stage: Stage): Promise<void> {
  const random = new Random(2);
  const total = PICTURES + ANIMATIONS;
  const start = performance.now();
  const samples: number[] = [];
  let sent = 0;
  let drawn = 0;

  const keepAsking = async () => {
    const actor = stage.person();
    while (sent < total && performance.now() - start < LIMIT_MS) {
      const turn = sent++;
      if (turn % sized(50, 1) === 0) samples.push(stage.megabytes());
      const n = turn % 100 === 1 ? random.pick([99, 999]) : random.between(3, 25);
      const { interaction } = await stage.time(() =>
        turn % (total / ANIMATIONS) === 0
          ? actor.command('explain', { n: random.between(3, 15), animate: true })
          : actor.command('magic', {
              n,
              format: 'image',
              style: random.pick(STYLES),
              theme: random.pick(THEME_NAMES),
            }),
      );
      if (/\.(png|gif)$/.test(interaction.replies[0]?.attachments[0]?.filename ?? '')) drawn++;
      stage.discard(interaction);
    }
  };
  await Promise.all(range(AT_ONCE).map(keepAsking));

  const fifth = Math.ceil(samples.length / 5);
  const peaks = range(5).map((i) => Math.max(...samples.slice(i * fifth, (i + 1) * fifth)));
  const levelled = Math.max(...peaks.slice(3)) <= 1.1 * Math.max(...peaks.slice(0, 3));
  confirm(
    `${drawn} of ${PICTURES} pictures and ${ANIMATIONS} animations in ${((performance.now() - start) / 1000).toFixed(0)} s`,
    drawn === total,
  );
  report(
    `Peak memory in each fifth: ${peaks.map((peak) => peak.toFixed(0)).join(', ')} MB (level, under 600)`,
    levelled && Math.max(...peaks) < 600,
  );
}
