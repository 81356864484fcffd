// `pnpm pictures`: remakes the manual's screenshots and animation from the running product.
// The machine needs Chromium and a font with emoji, such as Noto Color Emoji.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lessonFor } from '@magic-square/core/construct';
import { startPlayground } from '@magic-square/playground';
import { chromiumOptions } from '@magic-square/playground/chromium';
import { animate } from '@magic-square/render';
import { english } from '@magic-square/words';
import { chromium, type Page } from 'playwright-core';
import { fromRoot } from './paths.js';

const PHONE = { viewport: { width: 400, height: 1400 }, deviceScaleFactor: 2 };
/** The first picture waits for the recogniser to be compiled. */
const PATIENCE_MS = 90_000;

const HOMEWORK = [
  ['24', '_', '18'],
  ['_', '15', '_'],
  ['12', '_', '_'],
];

/** A sheet of homework on a desk, seen at a slant. */
const DESK = `
  <style>
    body { margin: 0 }
    main { height: 180px; overflow: hidden; perspective: 700px; background: #7a5a3c }
    section {
      width: 270px; height: 260px; margin: 10px auto; padding: 12px 20px;
      font: 15px serif; color: #222; background: #f7f3e9;
      box-shadow: 3px 4px 10px #0008; transform: rotateX(12deg) rotateZ(-3deg); filter: blur(0.3px)
    }
    table { margin: 10px auto; border-collapse: collapse; font-size: 21px }
    td { width: 44px; height: 36px; border: 1.5px solid; text-align: center }
  </style>
  <main><section>
    Each row adds up to 45.
    <table>${HOMEWORK.map((row) => `<tr><td>${row.join('<td>').replaceAll('_', '')}`).join('')}</table>
  </section></main>`;

const imagePath = (name: string) => fromRoot(`docs/images/${name}`);
const decoded = (page: Page) =>
  page.evaluate('Promise.all([...document.images].map((image) => image.decode()))');
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();

async function send(page: Page, command: string): Promise<void> {
  const box = page.getByRole('textbox', { name: 'Message' });
  await box.fill(command);
  await box.press('Enter');
}

/** A screenshot of the latest message that has this text. */
async function replyWith(page: Page, hasText: string): Promise<Buffer> {
  const message = page.locator('discord-message', { hasText }).last();
  await message.waitFor();
  await decoded(page);
  await page.mouse.move(0, 0);
  return message.screenshot({ style: '.app, .picture ~ .picture { display: none }' });
}

async function drawn(page: Page, html: string, type: 'jpeg' | 'png'): Promise<Buffer> {
  await page.setContent(html);
  await decoded(page);
  return page.locator('main').screenshot({ type });
}

function photoAbove(photo: Buffer, reply: Buffer): string {
  const image = (type: string, bytes: Buffer) =>
    `<img width="400" style="display: block" src="data:image/${type};base64,${bytes.toString('base64')}">`;
  return `<body style="margin: 0"><main style="color: #dbdee1; background: #36393e; text-align: center">
    ${image('jpeg', photo)}<div style="padding: 4px">▼</div>${image('png', reply)}</main>`;
}

const options = chromiumOptions();
if (!options) throw new Error('Install Chromium, or set CHROMIUM_PATH.');

mkdirSync(imagePath(''), { recursive: true });
writeFileSync(imagePath('explain.gif'), animate(lessonFor({ n: 5, method: 'merzirac' }), english, 'dark'));

const folder = mkdtempSync(join(tmpdir(), 'magic-square-'));
const playground = await startPlayground(0, `file:${join(folder, 'playground.db')}`);
const browser = await chromium.launch(options);
try {
  const [chat, easel] = [await browser.newPage(PHONE), await browser.newPage(PHONE)];
  chat.setDefaultTimeout(PATIENCE_MS);
  await chat.goto(playground.url);
  await chat.getByLabel('You are').selectOption('Student 1');

  await send(chat, '/magic 7 horse seed:7');
  writeFileSync(imagePath('magic.png'), await replyWith(chat, 'Another'));

  const photo = await drawn(easel, DESK, 'jpeg');
  await send(chat, '/solve hint:true');
  await chat
    .getByLabel('Or send a photo')
    .setInputFiles({ name: 'homework.jpg', mimeType: 'image/jpeg', buffer: photo });
  await press(chat, 'Submit');
  const reading = await chat
    .locator('discord-message', { hasText: 'Is this what' })
    .locator('pre')
    .innerText();
  if (!reading.replace(/\s+/g, ' ').trim().endsWith(HOMEWORK.flat().join(' ')))
    throw new Error(`The photo was misread:\n${reading}`);
  await press(chat, 'That’s right');
  const hint = await replyWith(chat, 'Next hint');
  writeFileSync(imagePath('photo.png'), await drawn(easel, photoAbove(photo, hint), 'png'));

  await press(chat, 'Work on it');
  writeFileSync(imagePath('board.png'), await replyWith(chat, 'Undo'));

  await send(chat, '/check 12 0 1 0 10 / 0 5 0 9 11 / 4 0 8 15 0 / 0 7 14 0 3 / 25 13 0 2 0');
  writeFileSync(imagePath('diagnosis.png'), await replyWith(chat, 'Siamese'));

  await send(chat, '/quiz play row-sums');
  writeFileSync(imagePath('quiz.png'), await replyWith(chat, 'Round 1'));
} finally {
  await browser.close();
  await playground.stop();
  rmSync(folder, { recursive: true });
}
