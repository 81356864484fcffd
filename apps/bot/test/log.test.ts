import { expect, test } from 'vitest';
import { startWorld } from './world.js';

test('each answer is logged at info with its name, time and outcome, and nothing that was typed', async () => {
  const { ada, discord, logs, reply, press } = await startWorld({ env: { LOG_LEVEL: 'info' } });
  const answers = () => logs.filter(({ msg }) => msg === 'Answered');
  async function logged(interaction) {
    const line = await discord.until(() => answers().find((each) => each.interaction === interaction.id));
    const { level, time, pid, hostname, msg, interaction: _, ms, ...rest } = line;
    expect([level, Number.isInteger(ms)]).toEqual(['info', true]);
    return rest;
  }

  expect(await logged(ada.command('magic', { n: 3, seed: 7 }))).toEqual({ to: 'magic', outcome: 'ok' });
  expect(await logged(ada.command('quiz stats'))).toEqual({ to: 'quiz stats', outcome: 'ok' });
  expect(await logged(ada.command('magic', { n: 3, method: 'my secret' }))).toEqual({
    to: 'magic',
    outcome: 'unknown-method',
  });
  const help = await reply(ada.command('help'));
  expect(await logged(press(ada, help, 'Learn'))).toEqual({ to: 'help:1:page', outcome: 'ok' });
  expect(answers()).toHaveLength(5);
});
