// Equal requests share one job, and its reply is kept for a while.
import { expect, test, vi } from 'vitest';
import { Busy } from '../src/errors.js';
import { Lane } from '../src/work/lane.js';
import { RecentReplies } from '../src/work/recent-replies.js';
import { fileNames, startWorld } from './world.js';

test('a crowd that asks for one animation gets it from one job, and other requests get their own', async () => {
  const world = await startWorld();
  const jobs = vi.spyOn(Lane.prototype, 'run');
  const ask = (i, values) =>
    world.person(`Pupil ${i}`).command('explain', { n: 5, method: 'lozenge', animate: true, ...values });
  // More than the lane's queue holds.
  const replies = await Promise.all(Array.from({ length: 60 }, (_, i) => world.reply(ask(i))));
  replies.push(await world.reply(ask(60)));
  expect(new Set(replies.flatMap(fileNames))).toEqual(new Set(['explain-5-lozenge.gif']));
  expect(replies.flatMap(fileNames)).toHaveLength(61);
  expect(jobs).toHaveBeenCalledTimes(1);

  await world.reply(ask(61, { theme: 'light' }));
  const horses = await Promise.all([1, 2].map((seed) => world.reply(ask(seed, { method: 'horse', seed }))));
  expect(horses[0].content).not.toBe(horses[1].content);
  expect(jobs).toHaveBeenCalledTimes(4);
  jobs.mockRestore();
});

const making = (bytes, ranOut = false) =>
  vi.fn(async () => ({
    value: [{ content: '', files: [{ name: 'a.png', data: { length: bytes } }] }],
    ranOut,
  }));

test('the oldest replies give way at 32 MB', async () => {
  const [recent, make] = [new RecentReplies(), making(900_000)];
  for (let key = 0; key < 40; key++) await recent.get(`${key}`, make);
  await recent.get('39', make);
  expect(make).toHaveBeenCalledTimes(40);
  await recent.get('0', make);
  expect(make).toHaveBeenCalledTimes(41);
});

test('a failure, or a reply that ran out of time, is not kept', async () => {
  const recent = new RecentReplies();
  await expect(recent.get('key', () => Promise.reject(new Error('crashed')))).rejects.toThrow('crashed');
  const make = making(1000, true);
  await recent.get('key', make);
  await recent.get('key', make);
  expect(make).toHaveBeenCalledTimes(2);
});

test("nobody is refused for someone else's running job", async () => {
  const [recent, make] = [new RecentReplies(), making(1000)];
  const [refused, served] = await Promise.allSettled([
    recent.get('key', () => Promise.reject(new Busy('own-job-running'))),
    recent.get('key', make),
    recent.get('key', make),
  ]);
  expect([refused.reason.code, served.status]).toEqual(['own-job-running', 'fulfilled']);
  expect(make).toHaveBeenCalledTimes(1);
});
