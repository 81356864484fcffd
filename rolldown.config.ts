import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'rolldown';

// The distributable. It is built straight from source, because `npm install git+...` has neither pnpm nor the
// workspace's links. Libraries stay outside it, as the root package's dependencies.
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

export default defineConfig({
  input: {
    index: 'packages/core/src/index.ts',
    cli: 'apps/cli/src/main.ts',
    bot: 'apps/bot/src/main.ts',
    worker: 'apps/bot/src/work/worker.ts',
  },
  platform: 'node',
  external: Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
  resolve: {
    alias: {
      '@magic-square/core/internal': resolve('packages/core/src/internal.ts'),
      '@magic-square/render/choices': resolve('packages/render/src/choices.ts'),
      '@magic-square/render': resolve('packages/render/src/index.ts'),
    },
  },
  output: { dir: 'dist', cleanDir: true },
});
