// The entry point of each worker thread.

import { Mistake } from '@magic-square/core/errors';
import { toPng } from '@magic-square/render';
import { wordsFor } from '@magic-square/words/languages';
import type { Calculation, Job } from './discord/job.js';
import { compose } from './discord/view.js';
import { hinting } from './features/board/hinting.js';
import { reportJob } from './features/class/report-view.js';
import { vetting } from './features/class/vetting.js';
import { cubeJob } from './features/cube/view.js';
import { animationJob, stepJob } from './features/explain/view.js';
import { checkJob } from './features/inspect/check-view.js';
import { opening } from './features/inspect/own-board-opening.js';
import { solveJob } from './features/inspect/solve-view.js';
import { magicJob } from './features/magic/view.js';
import { ownWorksheetJob, worksheetJob } from './features/worksheet/view.js';
import type { JobRequest, JobResult } from './work/job.js';

const JOBS: readonly (Job<unknown> | Calculation<unknown, unknown>)[] = [
  magicJob,
  cubeJob,
  stepJob,
  animationJob,
  checkJob,
  solveJob,
  opening,
  hinting,
  vetting,
  worksheetJob,
  ownWorksheetJob,
  reportJob,
];

export const paint = toPng;

export default async function runJob(request: JobRequest): Promise<JobResult<unknown>> {
  const deadline = performance.now() + request.budgetMs;
  let ranOut = false;
  const outOfTime = () => {
    ranOut = performance.now() > deadline;
    return ranOut;
  };
  try {
    const value = await outputOf(request, outOfTime);
    return { value, ranOut };
  } catch (error) {
    if (error instanceof Mistake) return { mistake: error.fact, ranOut };
    throw error;
  }
}

async function outputOf(
  { name, input, destination }: JobRequest,
  outOfTime: () => boolean,
): Promise<unknown> {
  const job = JOBS.find((each) => each.name === name);
  if (job && 'result' in job) return job.result(input, outOfTime);
  if (!job || !destination) throw new Error(`The job ${name} is not listed`);
  const views = job.views(input, wordsFor(destination.locale), outOfTime);
  return Promise.all([views].flat().map((view) => compose(view, destination, paint, outOfTime)));
}
