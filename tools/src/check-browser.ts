// The installed library, as a web page gets it: bundled, minified and run in Chromium.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromiumOptions } from '@magic-square/playground/chromium';
import { chromium } from 'playwright-core';
import { fromRoot } from './paths.js';

const MOST_BYTES_TO_BUILD = 150_000;

const BUILDING = `
import { formatText, magic } from 'magic-square';
document.title = JSON.stringify(formatText(magic(3)));
`;

const ALL_OF_IT = `
import * as library from 'magic-square';
const { check, parse, solve } = Object.assign(globalThis, library);
const saved = Uint8Array.from('La suma m\\xe1gica es 15\\n8 _ _\\n_ _ 7\\n_ _ _', (letter) => letter.charCodeAt(0));
const { rows, unused } = JSON.parse(JSON.stringify(solve(parse(saved))));
document.title = JSON.stringify({ rows: rows.join(' '), unused, sum: check(rows).sum });
`;

/** `project` is a folder where the package is installed. */
export async function checkInBrowser(project: string): Promise<void> {
  const options = chromiumOptions();
  assert(options, 'Install Chromium, or set CHROMIUM_PATH.');
  const [building, allOfIt] = [bundled(BUILDING, project), bundled(ALL_OF_IT, project)];
  const bytes = Buffer.byteLength(building);
  assert(bytes <= MOST_BYTES_TO_BUILD, `magic and formatText bundle to ${bytes} bytes`);

  const browser = await chromium.launch(options);
  try {
    const resultOf = async (script: string) => {
      const page = await browser.newPage();
      await page.evaluate(script);
      return JSON.parse(await page.title());
    };
    assert.equal(await resultOf(building), '8 1 6\n3 5 7\n4 9 2\n');
    assert.deepEqual(await resultOf(allOfIt), { rows: '8,1,6 3,5,7 4,9,2', unused: [], sum: '15' });
  } finally {
    await browser.close();
  }
  console.log(`The library runs in Chromium. magic and formatText take ${Math.round(bytes / 1000)} kB.`);
}

function bundled(source: string, cwd: string): string {
  writeFileSync(join(cwd, 'page.js'), source);
  const flags = ['--platform', 'browser', '--format', 'iife', '--minify', '--file', 'page.min.js'];
  execFileSync(fromRoot('node_modules/.bin/rolldown'), ['page.js', ...flags], { cwd });
  return readFileSync(join(cwd, 'page.min.js'), 'utf8');
}
