import { defineConfig } from 'rolldown';

// Bundled, because opening sixty small modules would take longer than everything else the command does.
// The renderer and the scanner stay outside, and are imported only for pictures.
export default defineConfig({
  input: 'src/main.ts',
  platform: 'node',
  external: ['@magic-square/render', /^@magic-square\/scan$/],
  output: { dir: 'dist', cleanDir: true },
});
