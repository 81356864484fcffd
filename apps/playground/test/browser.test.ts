import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { isNormalMagic, readRows } from '../../../packages/core/test/oracle.js';
import { freshDatabase } from '../../bot/test/databases.js';
import { chromiumOptions } from '../src/chromium.js';
import { startPlayground } from '../src/playground.js';

const options = chromiumOptions();

describe.skipIf(!options)('in Chromium', () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch(options);
  });
  afterAll(() => browser.close());

  async function open(viewport = { width: 900, height: 900 }) {
    const playground = await startPlayground(0, await freshDatabase('sqlite'));
    const page = await browser.newPage({ viewport });
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
    page.on('request', (request) => request.url().startsWith(playground.url) || problems.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      await playground.stop();
      expect(problems).toEqual([]);
    });
    await page.goto(playground.url);
    const box = page.getByRole('textbox', { name: 'Message' });
    const send = async (text) => {
      await box.pressSequentially(text);
      await box.press('Enter');
    };
    return { page, box, send, button: (name) => page.getByRole('button', { name, exact: true }).last() };
  }

  test('a square, a picture and an explanation', async () => {
    const { page, send, button } = await open();
    await send('/magic 7 horse');
    const rows = readRows(await page.locator('pre code').textContent());
    expect([rows.length, isNormalMagic(rows)]).toEqual([7, true]);

    await send('/magic n:25');
    const width = await page
      .getByAltText('25 by 25')
      .evaluate((image) => image.decode().then(() => image.naturalWidth));
    expect(width).toBeGreaterThan(1000);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('magic-25-auto.txt').click(),
    ]);
    expect(isNormalMagic(readRows(readFileSync(await download.path(), 'utf8')))).toBe(true);

    await send('/explain 5 merzirac');
    for (const [label, step] of [
      ['Next', 2],
      ['Next break', 6],
      ['Back', 5],
      ['Last', 25],
    ]) {
      await button(label).press('Enter');
      await page.getByText(`Step ${step} of 25`).waitFor();
    }
    expect(await page.locator('discord-message').last().locator('.picture img').count()).toBe(1);
  });

  test('suggestions, forms, selects, message commands and test users, at phone width', async () => {
    const { page, box, send, button } = await open({ width: 360, height: 700 });
    await button('/daily').click();
    await page.getByText('Only you can see this').waitFor();
    await page.getByLabel('You are').selectOption('Student 1');
    await button('/daily').waitFor();

    await box.pressSequentially('/magic 6 l');
    await page.getByRole('option', { name: /^lux/ }).waitFor();
    await box.press('Tab');
    expect(await box.inputValue()).toBe('/magic 6 lux ');
    await box.press('Enter');
    await button('Apps › Check square').click();
    await page.getByText('the lux method').waitFor();

    await send('/check');
    await page.getByLabel('Paste the square').fill('1 6 8\n9 2 4\n5 7 3');
    await button('Submit').click();
    await page.getByText('Semi-magic').waitFor();

    await send('/magic 9');
    await page.getByText('9×9 auto').waitFor();
    expect(
      await page
        .locator('pre')
        .last()
        .evaluate((block) => block.scrollWidth - block.clientWidth),
    ).toBe(0);

    await send('/famous');
    await page.getByLabel('Choose one').selectOption('durer');
    await page.getByText('1514').waitFor();

    await send('<img src=x onerror=alert(1)>');
    await page.getByText('<img src=x onerror=alert(1)>').waitFor();
    await send('/magic seven');
    await page.getByText('must be a whole number').waitFor();
    expect(await box.inputValue()).toBe('/magic seven');
    expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  });
});
