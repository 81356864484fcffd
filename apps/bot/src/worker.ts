// The entry point of each worker thread.

import { Mistake } from '@magic-square/core/errors';
import { toPng } from '@magic-square/render';
import { wordsFor } from '@magic-square/words/languages';
import type { Job } from './discord/job.js';
import { compose } from './discord/view.js';
import { reportJob } from './features/class/report-view.js';
import { cubeJob } from './features/cube/view.js';
import { animationJob, stepJob } from './features/explain/view.js';
import { checkJob } from './features/inspect/check-view.js';
import { solveJob } from './features/inspect/solve-view.js';
import { magicJob } from './features/magic/view.js';
import { worksheetJob } from './features/worksheet/view.js';
import type { Assignment, JobResult } from './work/job.js';

const JOBS: readonly Job<unknown>[] = [
  magicJob,
  cubeJob,
  stepJob,
  animationJob,
  checkJob,
  solveJob,
  worksheetJob,
  reportJob,
];

export const paint = toPng;

export default async function runJob({ name, input, destination, budgetMs }: Assignment): Promise<JobResult> {
  const deadline = performance.now() + budgetMs;
  let ranOut = false;
  const outOfTime = () => {
    ranOut = performance.now() > deadline;
    return ranOut;
  };
  try {
    const views =
      JOBS.find((job) => job.name === name)?.views(input, wordsFor(destination.locale), outOfTime) ?? [];
    const [first, ...rest] = await Promise.all(
      [views].flat().map((view) => compose(view, destination, paint, outOfTime)),
    );
    if (!first) throw new Error(`The job ${name} is not listed, or gave no message`);
    return { messages: [first, ...rest], ranOut };
  } catch (error) {
    if (error instanceof Mistake) return { mistake: error.fact };
    throw error;
  }
}
