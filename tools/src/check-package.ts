// `pnpm check:package`: installs the distributable both ways, outside the checkout, and uses it. Git installs HEAD.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkInBrowser } from './check-browser.js';
import { fromRoot } from './paths.js';
import { startStage } from './stage.js';

const ROOT = fromRoot('');
const scratch = mkdtempSync(join(tmpdir(), 'magic-square-package-'));

const USER_PROGRAM = `
import { check, formatText, magic, parse, type Square } from 'magic-square';
import { drawPng, drawSvg } from 'magic-square/draw';
const square: Square = magic(5, 'horse', { seed: 1 });
console.log(check(parse(formatText(square))).sum, drawPng(square)[1], drawSvg(square, { theme: 'dark' }).slice(0, 4));
// @ts-expect-error An order is a number.
export const wrong = () => magic('five');
`;

/** pnpm passes its own settings to scripts as npm_config_*, and a user's npm would not have them. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name)),
);

async function tryOut(name: string, source: string): Promise<void> {
  const cwd = join(scratch, name);
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd, env, encoding: 'utf8' });
  const bin = (command: string) => join(cwd, 'node_modules/.bin', command);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  run('npm', 'install', source);

  assert.equal(run(bin('magic-square'), '3'), '8 1 6\n3 5 7\n4 9 2\n');
  const picture = ['7', '--lang', 'zh', '--out'];
  run(bin('magic-square'), ...picture, 'ours.png');
  run(process.execPath, fromRoot('apps/cli/dist/main.js'), ...picture, 'reference.png');
  assert(
    readFileSync(join(cwd, 'ours.png')).equals(readFileSync(join(cwd, 'reference.png'))),
    'The PNG differs from the checkout',
  );

  run(bin('magic-square'), '3', '--out', 'three.png');
  assert.deepEqual(
    JSON.parse(run(bin('magic-square'), 'read', 'three.png', '--json'))
      .rows.flat()
      .join(''),
    '816357492',
  );
  assert(!existsSync(join(cwd, 'node_modules/onnxruntime-web')), 'The whole runtime was installed');
  const modelFiles = join(cwd, 'node_modules/magic-square/dist/model-files');
  const bytes = readdirSync(modelFiles).reduce((sum, file) => sum + statSync(join(modelFiles, file)).size, 0);
  assert(bytes < 34e6, `Reading pictures takes ${bytes} bytes`);

  writeFileSync(join(cwd, 'user.ts'), USER_PROGRAM);
  run(fromRoot('node_modules/.bin/tsc'), 'user.ts', '--strict', '--module', 'nodenext');
  assert.equal(run(process.execPath, 'user.js'), '65 80 <svg\n');

  const stage = await startStage(bin('magic-square-bot'));
  try {
    const actor = stage.person();
    // Order 25 is drawn by a worker, and a quiz needs the database.
    for (const [command, values, file] of [
      ['magic', { n: 25 }, 'magic-25-auto.png'],
      ['quiz play', {}, 'question.png'],
    ] as const) {
      const { interaction } = await stage.time(() => actor.command(command, values));
      assert.equal(interaction.replies[0]?.attachments[0]?.filename, file);
    }
    const file = { filename: 'three.png', data: readFileSync(join(cwd, 'three.png')) };
    const { interaction } = await stage.time(() => actor.command('check', { file }));
    assert.match(interaction.replies[0]?.content ?? '', /8 1 6\n3 5 7\n4 9 2/);
  } finally {
    await stage.close();
  }
  console.log(`Installed from ${name}: the command line, the library, its types and the bot all work.`);
}

try {
  const tarball = join(scratch, 'magic-square.tgz');
  execFileSync('pnpm', ['pack', '--out', tarball], { cwd: ROOT });
  const lint = (tool: string, ...args: string[]) =>
    execFileSync(fromRoot(`node_modules/.bin/${tool}`), args, { stdio: 'inherit' });
  lint('publint', 'run', tarball, '--strict');
  lint('attw', tarball, '--profile', 'esm-only');
  await tryOut('tarball', tarball);
  await checkInBrowser(join(scratch, 'tarball'));
  await tryOut('git', `git+${pathToFileURL(ROOT)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
