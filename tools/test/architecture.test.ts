import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const read = (path) => readFileSync(ROOT + path, 'utf8');

/** Each package, and the others that it may import. */
const DIRECTION = {
  'packages/words': [],
  'packages/core': ['packages/words'],
  'packages/render': ['packages/words', 'packages/core'],
  'packages/scan': ['packages/core'],
  'packages/fake-discord': [],
  'apps/bot': ['packages/words', 'packages/core', 'packages/render', 'packages/scan'],
  'apps/cli': ['packages/words', 'packages/core', 'packages/render', 'packages/scan'],
  'apps/playground': ['packages/fake-discord', 'apps/bot'],
};

/** Folders, and what they must not reach, however indirectly. */
const WALLS = {
  'packages/core/src/text/': /^packages\/core\/src\/(construct|check|solve|play)\//,
  'packages/core/src/': /^node:/,
  'apps/bot/src/discord/': /^apps\/bot\/src\/features\//,
  'apps/bot/src/store/': /^apps\/bot\/src\/(features|discord)\//,
  'apps/bot/src/work/': /^apps\/bot\/src\/features\//,
};

const SOLE_USERS = {
  'discord.js': ['apps/bot'],
  '@napi-rs/canvas': ['packages/render', 'packages/scan'],
  'onnxruntime-web/wasm': ['packages/scan'],
};

const PACKAGES = ['packages', 'apps'].flatMap((group) =>
  readdirSync(ROOT + group)
    .map((name) => `${group}/${name}`)
    .filter((folder) => existsSync(`${ROOT}${folder}/package.json`)),
);
const packageOf = (file) => PACKAGES.find((folder) => file.startsWith(`${folder}/`));

/** The source of each name that a package of ours exports. */
const ENTRIES = new Map(
  PACKAGES.flatMap((folder) => {
    const { name, exports = {} } = JSON.parse(read(`${folder}/package.json`));
    return Object.entries(exports).map(([subpath, built]) => [
      name + subpath.slice(1),
      posix.join(folder, (built.default ?? built).replace('dist', 'src')),
    ]);
  }),
);

/** A path for a file of ours, and otherwise the library's name. */
const importsIn = (file, source) =>
  Array.from(
    source.matchAll(/(?:^(?:import|export|\}) (?:.* )?from |^import |\bimport\()'([^']+)'/gm),
    ([, name]) => {
      const path = name.startsWith('.') ? posix.join(posix.dirname(file), name) : ENTRIES.get(name);
      return path?.replace(/\.js$/, '.ts') ?? name;
    },
  );

/** What each source file imports, types included. */
const IMPORTS = new Map(
  PACKAGES.flatMap((folder) =>
    readdirSync(`${ROOT}${folder}/src`, { recursive: true })
      .filter((name) => /(?<!\.test)\.ts$/.test(name))
      .map((name) => `${folder}/src/${name.replaceAll('\\', '/')}`),
  ).map((file) => [file, importsIn(file, read(file))]),
);

function reachableFrom(start, imports = IMPORTS) {
  const reached = new Set(imports.get(start));
  for (const each of reached) for (const next of imports.get(each) ?? []) reached.add(next);
  return [...reached];
}

const EDGES = [...IMPORTS].flatMap(([file, imports]) => imports.map((target) => [file, target]));

test('every package is accounted for, and every import of ours was followed', () => {
  expect(PACKAGES.toSorted()).toEqual(Object.keys(DIRECTION).sort());
  expect(reachableFrom('apps/bot/src/main.ts')).toContain('packages/words/src/en/phrases.ts');
  const lost = EDGES.filter(
    ([, target]) => /^(@magic-square|apps|packages)\//.test(target) && !IMPORTS.has(target),
  );
  expect(lost).toEqual([]);
});

test('packages import in one direction', () => {
  const against = EDGES.filter(([file, target]) => {
    const [own, other] = [packageOf(file), packageOf(target)];
    return other
      ? other !== own && !DIRECTION[own].includes(other)
      : SOLE_USERS[target]?.includes(own) === false;
  });
  expect(against).toEqual([]);
});

test.each(Object.entries(WALLS))('%s stays behind its wall', (folder, beyond) => {
  const files = [...IMPORTS.keys()].filter((file) => file.startsWith(folder));
  expect(files).not.toEqual([]);
  expect(files.filter((file) => reachableFrom(file).some((target) => beyond.test(target)))).toEqual([]);
});

test('the store takes only types from the other packages, so it can run no rule', () => {
  const taken = [...IMPORTS.keys()]
    .filter((file) => file.startsWith('apps/bot/src/store/'))
    .flatMap(
      (file) =>
        read(file)
          .replace(/^import type [^;]+;/gm, '')
          .match(/'@magic-square\/.*'/g) ?? [],
    );
  expect(taken).toEqual([]);
});

test('a worker does not load discord.js, which would add 40 MB to each thread', () => {
  const loaded = new Map(
    [...IMPORTS.keys()].map((file) => [
      file,
      importsIn(file, read(file).replace(/^import type [^;]+;/gm, '')),
    ]),
  );
  expect(reachableFrom('apps/bot/src/main.ts', loaded)).toContain('discord.js');
  expect(reachableFrom('apps/bot/src/worker.ts', loaded)).not.toContain('discord.js');
});

/** The two entries of one folder that an import runs between, each a file or a whole folder. */
function neighboursOf(paths) {
  const [from, to] = paths.map((path) => path.split('/'));
  const depth = from.findIndex((name, i) => name !== to[i]) + 1;
  return [from, to].map((names) => names.slice(0, depth).join('/'));
}

test('no file or folder imports itself by way of its neighbours', () => {
  const imports = new Map();
  for (const [from, to] of EDGES.filter(([, target]) => IMPORTS.has(target)).map(neighboursOf))
    imports.set(from, [...(imports.get(from) ?? []), to]);
  expect(imports.get('apps/bot/src/features/quiz')).toContain('apps/bot/src/features/daily');
  expect([...imports.keys()].filter((each) => reachableFrom(each, imports).includes(each))).toEqual([]);
});
