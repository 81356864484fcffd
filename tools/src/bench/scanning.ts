// Reads the labelled pictures in the folder that PICTURES names, and one large photograph.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Mistake } from '@magic-square/core/errors';
import { type ScannedSquare, scanPicture } from '@magic-square/scan';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { fromRoot } from '../paths.js';
import { median, ms, report } from '../statistics.js';
import { sized } from '../trial.js';
import { reportInYardsticks } from '../yardstick.js';

/** An entry of the folder's truth.json. A blank is an empty string. */
interface Label {
  readonly file: string;
  readonly kind: string;
  readonly grid: readonly (readonly string[])[];
}

const GROUPS = [
  { name: 'Screenshots and scans', kinds: /terminal|table|worksheet/, target: 0.9 },
  { name: 'Photographs of print', kinds: /photo/, target: 0.85 },
  { name: 'Handwriting', kinds: /handwritten/ },
];

export async function scanning(): Promise<void> {
  const folder = process.env.PICTURES;
  if (!folder) return timePhotograph(readFileSync(fromRoot('docs/images/magic.png')));
  const labels: Label[] = JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8'));
  const results = [];
  for (const label of labels)
    results.push(judged(label, await squaresIn(readFileSync(join(folder, label.file)))));

  for (const { name, kinds, target } of GROUPS) {
    const own = results.filter(({ kind }) => kinds.test(kind));
    if (own.length === 0) continue;
    const missed = own.filter(({ isExact }) => !isExact);
    const exact = own.length - missed.length;
    const [right, cells] = [
      own.reduce((sum, each) => sum + each.right, 0),
      own.flatMap(({ grid }) => grid.flat()),
    ];
    report(
      `${name}: ${exact} of ${own.length} exact, and ${right} of ${cells.length} cells${target ? ` (target ${100 * target}%)` : ''}`,
      target === undefined ? undefined : exact >= target * own.length,
    );
    if (missed.length > 0) report(`  Not exact: ${missed.map(({ file }) => file).join(', ')}`);
  }
  const silent = results.filter(({ isSilentlyWrong }) => isSilentlyWrong).length;
  report(
    `Wrong, with no cell marked: ${silent} of ${results.length} (at most 2%)`,
    silent <= 0.02 * results.length,
  );
  const photograph = results.find(({ kind, isExact }) => isExact && kind.includes('photo'));
  if (photograph) await timePhotograph(readFileSync(join(folder, photograph.file)));
}

const squaresIn = (bytes: Uint8Array) =>
  scanPicture(bytes).catch((error) => {
    if (error instanceof Mistake) return [];
    throw error;
  });

/** A label is of one square, so among several the closest is judged. */
function judged(label: Label, squares: readonly ScannedSquare[]) {
  const cells = label.grid.flat();
  const rightIn = ({ rows }: ScannedSquare) =>
    rows.length === label.grid.length ? rows.flat().filter((cell, i) => (cell ?? '') === cells[i]).length : 0;
  const [closest] = squares.toSorted((a, b) => rightIn(b) - rightIn(a));
  const right = closest ? rightIn(closest) : 0;
  const isExact = right === cells.length;
  return { ...label, right, isExact, isSilentlyWrong: !isExact && closest?.unsure.length === 0 };
}

/** Enlarges a picture to 12 megapixels, and reads it in a process that does nothing else. */
async function timePhotograph(picture: Buffer): Promise<void> {
  const image = await loadImage(picture);
  const scale = Math.sqrt(12e6 / (image.width * image.height));
  const canvas = createCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  canvas.getContext('2d').drawImage(image, 0, 0, canvas.width, canvas.height);
  const output = execFileSync(
    process.execPath,
    [fromRoot('tools/dist/bench/scan-once-loaded.js'), `${sized(10, 2)}`],
    {
      input: canvas.toBuffer('image/jpeg', 90),
    },
  );
  const { times, megabytes }: { times: number[]; megabytes: number } = JSON.parse(`${output}`);
  const [first = 0, ...later] = times;
  reportInYardsticks('12 megapixels, CPU time', median(later), 3);
  report(`  ${megabytes} MB at the peak (under 600 MB)`, megabytes < 600);
  report(`  The first picture, with loading: ${ms(first)} of CPU`);
}
