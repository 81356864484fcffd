// `pnpm pictures`: remakes the README's screenshots and animation from the running product.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lessonFor } from '@magic-square/core/construct';
import { startPlayground } from '@magic-square/playground';
import { chromiumOptions } from '@magic-square/playground/chromium';
import { animate } from '@magic-square/render';
import { english } from '@magic-square/words';
import { chromium } from 'playwright-core';
import { fromRoot } from './paths.js';

/** Each has its name, its command, and some text that the reply has. */
const SCREENSHOTS = [
  ['magic', '/magic 7 horse seed:7', 'Another'],
  ['board', '/practice fill-in', 'Undo'],
  ['diagnosis', '/check 12 0 1 0 10 / 0 5 0 9 11 / 4 0 8 15 0 / 0 7 14 0 3 / 25 13 0 2 0', 'Siamese'],
] as const;

const options = chromiumOptions();
if (!options) throw new Error('Install Chromium, or set CHROMIUM_PATH.');

mkdirSync(fromRoot('docs/images'), { recursive: true });
writeFileSync(
  fromRoot('docs/images/explain.gif'),
  animate(lessonFor({ n: 5, method: 'merzirac' }), english, 'dark'),
);

const folder = mkdtempSync(join(tmpdir(), 'magic-square-'));
const playground = await startPlayground(0, `file:${join(folder, 'playground.db')}`);
const browser = await chromium.launch(options);
try {
  const page = await browser.newPage({ viewport: { width: 400, height: 1400 }, deviceScaleFactor: 2 });
  await page.goto(playground.url);
  const box = page.getByRole('textbox', { name: 'Message' });
  for (const [name, command, text] of SCREENSHOTS) {
    await box.fill(command);
    await box.press('Enter');
    const message = page.locator('discord-message', { hasText: text });
    await message.waitFor();
    await page.evaluate('Promise.all([...document.images].map((image) => image.decode()))');
    await message.screenshot({
      path: fromRoot(`docs/images/${name}.png`),
      style: '.app, .picture ~ .picture { display: none }',
    });
  }
} finally {
  await browser.close();
  await playground.stop();
  rmSync(folder, { recursive: true });
}
