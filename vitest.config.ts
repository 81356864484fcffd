import { defineConfig } from 'vitest/config';
import { chromiumOptions } from './apps/playground/src/chromium.js';

const skipped = [
  !chromiumOptions() && 'The browser test was skipped: no Chromium on PATH or in CHROMIUM_PATH.',
  !process.env.TEST_POSTGRES_URL && 'The PostgreSQL tests were skipped: TEST_POSTGRES_URL is not set.',
].filter(Boolean);

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/{src,test}/**/*.test.ts', 'tools/test/*.test.ts'],
    reporters: ['default', { onTestRunEnd: () => void skipped.map((notice) => console.log(notice)) }],
    globalSetup: 'apps/bot/test/global-setup.ts',
    // A process keeps its modules and the bot's threads from one file to the next.
    isolate: false,
    // What is built needs no transforming, and runs faster without it.
    server: { deps: { external: [/\/dist\//] } },
    // The end-to-end tests often wait, so even a small machine has room for two files at once.
    maxWorkers: 2,
    // Only a guard against hangs: no test asserts a speed.
    testTimeout: 90_000,
    hookTimeout: 90_000,
  },
});
