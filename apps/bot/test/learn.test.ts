import { once } from 'node:events';
import { createServer } from 'node:http';
import { isPrivate, MEMBER_PERMISSIONS } from '@magic-square/fake-discord';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isMagic, isNormalMagic, readRows } from '../../../packages/core/test/oracle.js';
import { download } from '../src/discord/download.js';
import { sharedPool } from './shared.js';
import { blocksOf, fileNames, startWorld } from './world.js';

describe('/explain', () => {
  test('steps through with one picture at a time, across a restart', async () => {
    const { ada, ben, reply, press, restart } = await startWorld();
    const message = await reply(ada.command('explain', { n: 5, method: 'merzirac' }));
    await restart();
    for (const [label, step] of [
      ['Next', 2],
      ['Next break', 6],
      ['Back', 5],
      ['Last', 25],
      ['First', 1],
    ]) {
      await reply(press(ada, message, label));
      expect([message.content, fileNames(message)]).toEqual([
        expect.stringContaining(`Step ${step} of 25`),
        [`explain-step-${step}.png`],
      ]);
    }
    const copy = await reply(press(ben, message, 'Next break'));
    expect([isPrivate(copy), copy.content]).toEqual([
      true,
      expect.stringContaining('taken by 1, so 6 goes below 5'),
    ]);
    expect(message.content).toContain('Step 1 of');

    await reply(press(ada, message, 'Animate'));
    expect(fileNames(message)).toEqual(['explain-5-merzirac.gif']);
  });

  test('animates, says what it covers, and falls back to text', async () => {
    const { ada, channel, reply } = await startWorld();
    expect(
      (await reply(ada.command('explain', { n: 6, animate: true }))).attachments[0].data.toString(
        'latin1',
        0,
        6,
      ),
    ).toBe('GIF89a');
    expect((await reply(ada.command('explain', { n: 6, method: 'random' }))).content).toContain('guarantees');
    const refusal = await reply(ada.command('explain', { n: 17 }));
    expect([isPrivate(refusal), refusal.content]).toEqual([true, expect.stringContaining('up to 15')]);
    channel.appPermissions = MEMBER_PERMISSIONS;
    expect(blocksOf(await reply(ada.command('explain', { n: 3, animate: true })))).toEqual([
      '\n_ 1 _\n_ _ _\n_ _ _\n',
    ]);
  });
});

describe('/check', () => {
  test('reads an option or a file, and names the repair', async () => {
    const { ada, reply } = await startWorld();
    const swapped = await reply(ada.command('check', { square: '1 8 6 / 3 5 7 / 4 9 2' }));
    expect([swapped.content, fileNames(swapped).length]).toEqual([
      expect.stringMatching(/Not magic.*Swap the 1 .* with the 8/s),
      1,
    ]);
    const file = {
      filename: 'square.csv',
      data: Buffer.from('\ufeff0,4;0,9;0,2\r\n0,3;0,5;0,7\r\n0,8;0,1;0,6\r\n'),
    };
    expect((await reply(ada.command('check', { file }))).content).toContain('sums to 1,5');
  });

  test('hands a refused draft back for editing', async () => {
    const { ada, discord, reply, press, fill } = await startWorld();
    const draft = '```\n8 1 6\n3 5\n4 9 2\n```';
    const refusal = await reply(await fill(ada, ada.command('check'), { square: draft }));
    expect([isPrivate(refusal), refusal.content]).toEqual([true, expect.stringContaining('Row 2')]);
    const editing = press(ada, refusal, 'Edit');
    expect((await discord.until(() => editing.modal)).components[0].component.value).toBe(draft);
    const verdict = await reply(await fill(ada, editing, { square: '8 1 6\n3 5 7\n4 9 2' }));
    expect([isPrivate(verdict), verdict.content]).toEqual([false, expect.stringMatching(/^\*\*Magic/)]);
    expect((await reply(press(ada, verdict, 'Details'))).content).toContain('Lo Shu');
  });

  test("reads people's posts and the bot's own", async () => {
    const { ada, ben, reply } = await startWorld();
    const posts = [ada.say('is this magic? 8 1 6/3 5 7/4 9 2')];
    for (const options of [
      { n: 7, method: 'horse', style: 'sums' },
      { n: 25 },
      { n: 5, format: 'image' },
      { n: 4, format: 'latex' },
      { n: 5, method: 'horse', count: 3 },
    ]) {
      posts.push(await reply(ada.command('magic', options)));
    }
    for (const post of posts)
      expect((await reply(ben.messageCommand('Check square', post))).content).toMatch(
        /^\*\*(Magic|All 3 squares are magic)/,
      );
    expect((await reply(ben.messageCommand('Check square', ada.say('hello')))).content).toContain(
      'no square',
    );
  });

  test('a slow refusal is still private', async () => {
    const { ada, discord, reply } = await startWorld();
    const startJobs = sharedPool.hold();
    const checking = ada.command('check', { square: '8 1 6/3 5 7/4 9' });
    await discord.until(() => checking.response);
    startJobs();
    expect([isPrivate(await reply(checking)), ada.messages.length]).toEqual([true, 1]);
  });

  test('downloads only from Discord, without redirects, and up to 16 MB', async () => {
    let requests = 0;
    const server = createServer((request, response) => {
      requests++;
      if (request.url === '/moved') response.writeHead(302, { location: '/small' }).end();
      else response.end(Buffer.alloc(request.url === '/small' ? 3 : 17 * 2 ** 20));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const origin = `http://127.0.0.1:${server.address().port}`;
    await expect(download({ url: `${origin}/small`, size: 3 }, 'https://discord.com/api')).rejects.toThrow(
      'not on Discord',
    );
    expect(requests).toBe(0);
    expect(await download({ url: `${origin}/small`, size: 3 }, `${origin}/api`)).toHaveLength(3);
    await expect(download({ url: `${origin}/moved`, size: 3 }, `${origin}/api`)).rejects.toThrow(
      'could not download',
    );
    await expect(download({ url: `${origin}/large`, size: 3 }, `${origin}/api`)).rejects.toThrow('16 MB');
  });
});

test('/solve shows its working behind Details, and keeps outcomes apart', async () => {
  const { ada, reply, fill, press } = await startWorld();
  const solved = await reply(ada.command('solve', { square: '8 1 6/3 ? 7/4 9 2' }));
  expect(solved.content).toMatch(/unique.*1 to 9/s);
  const details = await reply(press(ada, solved, 'Details'));
  expect([details.content, fileNames(details)]).toEqual([
    expect.stringContaining('Row 2 has one gap: 15 - 3 - 7 = 5'),
    ['solution.png'],
  ]);
  expect(
    (await reply(await fill(ada, ada.command('solve', { sum: '18' }), { square: '_ _ 5\n_ 8 _\n_ _ 9' })))
      .content,
  ).toMatch(/Impossible.*24/);
  const searched = await reply(ada.command('solve', { square: `1 ${'_ '.repeat(80)}` }));
  expect([searched.content, isNormalMagic(readRows(blocksOf(searched)[0]))]).toEqual([
    expect.stringContaining('multiple'),
    true,
  ]);
});

test('/birthday is private, and never guesses the month', async () => {
  const { ada, reply } = await startWorld();
  const message = await reply(ada.command('birthday', { date: '22 Dec 1887' }));
  const rows = readRows(blocksOf(message)[0]);
  expect([isPrivate(message), rows[0], isMagic(rows)]).toEqual([true, [22, 12, 18, 87], true]);
  expect((await reply(ada.command('birthday', { date: '1/2/2003' }))).content).toContain(
    '1 February 2003 or 2 January 2003',
  );
});

test('/famous shows every square, and is honest about two of them', async () => {
  const { ada, discord, reply, press, says } = await startWorld();
  const typing = ada.autocomplete('famous', { name: '' }, 'name');
  const imperfect = [];
  for (const { value } of await discord.until(() => typing.choices)) {
    const story = await reply(ada.command('famous', { name: value }));
    expect([fileNames(story), blocksOf(story)]).toEqual([['famous-square.png'], []]);
    const details = await says(press(ada, story, 'Details'));
    expect(details).toContain('```');
    if (!details.includes('**Magic:')) imperfect.push(value);
  }
  expect([typing.choices.length, imperfect]).toEqual([19, ['franklin', 'parker']]);
  expect((await reply(ada.command('famous', { name: 'Dürer' }))).content).toContain('1514');
  const list = await reply(ada.command('famous'));
  expect(
    (await reply(ada.select(list, list.components[0].components[0].custom_id, ['euler']))).content,
  ).toContain('8515');
  for (const [name, answer] of [
    ['agrippa', 'several'],
    ['洛书', '**Lo Shu**'],
    ['Durero', 'Dürer'],
    ['河图', 'no famous'],
    ['???', 'no famous'],
    ['Durrer', 'Try durer,'],
    ['frnaklin', 'Try franklin,'],
  ]) {
    expect((await reply(ada.command('famous', { name }))).content).toContain(answer);
  }
});
