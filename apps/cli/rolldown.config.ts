import { defineConfig } from 'rolldown';

// Bundled, because opening sixty small modules would take longer than everything else the command does.
// The renderer stays outside, and is imported only for pictures.
export default defineConfig({
  input: 'src/main.ts',
  platform: 'node',
  external: ['@magic-square/render'],
  output: { dir: 'dist', cleanDir: true },
});
