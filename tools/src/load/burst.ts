import { setTimeout } from 'node:timers/promises';
import { magic } from '@magic-square/core';
import { Random } from '@magic-square/core/random';
import { range } from '@magic-square/core/square';
import type { Actor, Interaction } from '@magic-square/fake-discord';
import type { Stage } from '../stage.js';
import { confirm, median, ms, percentile, report } from '../statistics.js';
import { sized } from '../trial.js';
import { reportInYardsticks } from '../yardstick.js';

const PER_SECOND = sized(200, 4);
const SECONDS = 60;
const PEOPLE = 500;

const random = new Random(1);

/** Order 9 with about half of its cells given: the hardest kind for the search. */
function hardPuzzle(): string {
  const { cells } = magic(9, 'bordered');
  return Array.from(cells, (value) => (random.below(100) < 55 ? value : '_')).join(' ');
}

interface Kind {
  /** Out of 1,000. */
  readonly weight: number;
  /** Answered on the main thread. */
  readonly small: boolean;
  readonly send: (actor: Actor) => Interaction;
}

const MIX: Record<string, Kind> = {
  'text square': {
    weight: 600,
    small: true,
    send: (actor) => actor.command('magic', { n: random.pick([3, 5, 7, 9]), method: 'horse' }),
  },
  autocomplete: {
    weight: 200,
    small: true,
    send: (actor) => actor.autocomplete('magic', { n: 7, method: 'l' }, 'method'),
  },
  refusal: { weight: 50, small: true, send: (actor) => actor.command('magic', { n: 2 }) },
  leaderboard: { weight: 30, small: true, send: (actor) => actor.command('quiz leaderboard') },
  'explain step': { weight: 40, small: true, send: (actor) => actor.command('explain', { n: 5 }) },
  'daily puzzle': { weight: 20, small: true, send: (actor) => actor.command('daily') },
  homework: {
    weight: 5,
    small: false,
    send: (actor) => actor.command('solve', { square: '8 _ 6/_ 5 _/4 _ _' }),
  },
  check: {
    weight: 15,
    small: false,
    send: (actor) => actor.command('check', { square: '8 1 6/3 5 7/4 9 2' }),
  },
  'order 25': { weight: 20, small: false, send: (actor) => actor.command('magic', { n: 25 }) },
  'order 999': { weight: 10, small: false, send: (actor) => actor.command('magic', { n: 999 }) },
  animation: {
    weight: 5,
    small: false,
    send: (actor) => actor.command('explain', { n: random.pick([5, 9, 15]), animate: true }),
  },
  search: { weight: 5, small: false, send: (actor) => actor.command('solve', { square: hardPuzzle() }) },
};

/** Sends on a fixed timetable, however the bot is doing. */
export async function burst(stage: Stage): Promise<void> {
  const people = range(PEOPLE).map(() => stage.person());
  const tickets = Object.entries(MIX).flatMap(([name, kind]) =>
    range(sized(kind.weight, 1)).map(() => ({ name, ...kind })),
  );
  // A trial sends each kind once.
  const timetable = sized(
    range(PER_SECOND * SECONDS).map(() => random.pick(tickets)),
    tickets,
  );
  const pending = [];
  const start = performance.now();
  for (const [i, { name, small, send }] of timetable.entries()) {
    const wait = start + (i * 1000) / PER_SECOND - performance.now();
    if (wait > 1) await setTimeout(wait);
    pending.push(
      stage
        .time(() => send(random.pick(people)))
        .then(({ interaction, ...times }) => {
          const content = interaction.replies[0]?.content ?? '';
          stage.discard(interaction);
          return {
            name,
            small,
            ...times,
            toldToWait: content.includes('Please wait'),
            failed: /^Sorry|unavailable/.test(content),
          };
        }),
    );
  }
  const seconds = (performance.now() - start) / 1000;
  const results = await Promise.all(pending);

  report(
    `${results.length} interactions in ${seconds.toFixed(1)} s; the bot then held ${stage.megabytes().toFixed(0)} MB`,
  );
  for (const name of Object.keys(MIX)) {
    const own = results.filter((result) => result.name === name);
    const times = own.filter(({ toldToWait }) => !toldToWait).map(({ answered }) => answered);
    report(
      `  ${name}: ${own.length} sent, ${own.length - times.length} told to wait; finished in ${ms(median(times))}, p99 ${ms(percentile(times, 0.99))}`,
    );
  }
  const slowest = Math.max(...results.map(({ acknowledged }) => acknowledged));
  const lost =
    results.filter(({ answered, failed }) => failed || !Number.isFinite(answered)).length +
    stage.discord.rest.refusals.length;
  const smallP99 = percentile(
    results.filter(({ small }) => small).map(({ answered }) => answered),
    0.99,
  );
  report(`Slowest first response ${ms(slowest)} (within 3 s)`, slowest <= 3000);
  confirm(`${lost} lost, failed or refused`, lost === 0);
  reportInYardsticks('Small replies, 99th percentile', smallP99, 0.2);
  const homeworkP99 = percentile(
    results.filter(({ name }) => name === 'homework').map(({ answered }) => answered),
    0.99,
  );
  reportInYardsticks('A trivial /solve, 99th percentile', homeworkP99, 2);
  const turnedAway = results.filter(({ name, toldToWait }) => toldToWait && name !== 'search').length;
  report(`${turnedAway} told to wait, searches apart (none)`, turnedAway === 0);
}
