import { execSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { defineConfig } from 'rolldown';
import { copyModelFiles } from './packages/scan/src/model/files.js';

// The distributable. It is built straight from source, because `npm install git+...` has neither pnpm nor the
// workspace's links. Libraries stay outside it, as the root package's dependencies.
const { dependencies, imports } = JSON.parse(readFileSync('package.json', 'utf8'));

const libraries = Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`));

/** Where each export of a workspace package has its source. */
function sourcesOf(folder: string): [string, string][] {
  const { name, exports } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  return Object.entries<string>(exports).map(([subpath, built]) => [
    // `$` keeps a package's name from matching its subpaths too.
    `${name}${subpath.slice(1)}$`,
    resolve(folder, built.replace(/dist(.*)\.js/, 'src$1.ts')),
  ]);
}

const alias = Object.fromEntries(
  ['packages/words', 'packages/core', 'packages/render', 'packages/scan'].flatMap(sourcesOf),
);

/** What the command line imports only for pictures. */
const LOADED_LATER = { '@magic-square/render': './render.js', '@magic-square/scan': './scan.js' };

const shared = { platform: 'node', resolve: { alias } } as const;

/** Writes the library's types. They mention the workspace's packages, which a user could not find by name. */
function emitTypes(): void {
  execSync('tsc -p tsconfig.types.json', { stdio: 'inherit' });
  for (const name of readdirSync('dist/types', { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.d.ts')) continue;
    const file = join('dist/types', name);
    const pathTo = (workspaceName: string) => {
      const types = join('dist/types', relative('packages', alias[`${workspaceName}$`] ?? ''));
      return relative(dirname(file), types).replace(/ts$/, 'js').replaceAll(sep, '/');
    };
    writeFileSync(file, readFileSync(file, 'utf8').replace(/@magic-square\/[\w/-]+/g, pathTo));
  }
}

/** Its package is too large to depend on, and the one file that we use is not. */
function copyChineseFont(): void {
  const { imports: ours } = JSON.parse(readFileSync('packages/render/package.json', 'utf8'));
  const source = createRequire(resolve('package.json')).resolve(ours['#chinese-font']);
  copyFileSync(source, imports['#chinese-font']);
  copyFileSync(join(source, '../../LICENSE'), 'dist/noto-sans-sc.LICENSE');
}

/** Likewise. The few kilobytes of script that go with them are bundled. */
function copyModel(): void {
  copyModelFiles(resolve('package.json'), 'dist/model-files');
  copyFileSync('packages/scan/NOTICE', 'dist/model-files/NOTICE');
}

export default defineConfig([
  {
    ...shared,
    plugins: [
      { name: 'types', writeBundle: emitTypes },
      { name: 'font', writeBundle: copyChineseFont },
      { name: 'model', writeBundle: copyModel },
    ],
    input: {
      index: 'packages/core/src/index.ts',
      // Entries of their own get chunks of their own, so that a bundler can leave the rest of the library out.
      magic: 'packages/core/src/construct/magic.ts',
      format: 'packages/core/src/library-formats.ts',
      draw: 'packages/render/src/published.ts',
      render: 'packages/render/src/index.ts',
      scan: 'packages/scan/src/index.ts',
      bot: 'apps/bot/src/main.ts',
      worker: 'apps/bot/src/worker.ts',
      scanner: 'apps/bot/src/scanner.ts',
      store: 'apps/bot/src/store/thread.ts',
    },
    external: libraries,
    output: { dir: 'dist', cleanDir: true },
  },
  // The command line is a few files, for a quick start, and CommonJS like the libraries that it loads.
  {
    ...shared,
    input: { cli: 'apps/cli/src/main.ts' },
    external: (id) => Object.hasOwn(LOADED_LATER, id) || libraries.some((library) => library.test(id)),
    output: {
      dir: 'dist',
      format: 'cjs',
      entryFileNames: 'cli.cjs',
      chunkFileNames: 'cli-[name].cjs',
      paths: LOADED_LATER,
    },
  },
]);
