import { expect, onTestFinished, test } from 'vitest';
import { freshDatabase } from '../../bot/test/databases.js';
import { startPlayground } from '../src/playground.js';

/** Types a line on the page, and waits until the channel shows `wanted`. */
async function type({ url }, text, wanted) {
  const sent = await fetch(`${url}/act`, { method: 'POST', body: JSON.stringify({ type: 'send', text }) });
  expect(await sent.json()).toEqual({});
  let shown = '';
  for await (const chunk of (await fetch(`${url}/view`)).body.pipeThrough(new TextDecoderStream())) {
    shown += chunk;
    if (shown.includes(wanted)) break;
  }
  expect(shown).toContain(wanted);
}

test('a quiz that was running at a restart is carried on to its end', async () => {
  const database = await freshDatabase('sqlite');
  let playground = await startPlayground(0, database);
  onTestFinished(() => playground.stop());
  await type(playground, '/quiz play', 'Round 1');
  await playground.stop();

  playground = await startPlayground(0, database);
  await type(playground, '/quiz stop', 'scoreboard');
});
