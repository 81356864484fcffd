import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/{src,test}/**/*.test.ts'],
    // Only a guard against hangs: no test asserts a speed.
    testTimeout: 90_000,
    hookTimeout: 90_000,
  },
});
