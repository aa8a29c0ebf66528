import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  build: { outDir: '../build/site', emptyOutDir: true, target: 'es2022' },
  // The engine imports 'module' only under Node, where the tests run it.
  worker: { format: 'es', rolldownOptions: { external: ['module'] } },
  server: { fs: { allow: ['..'] } },
  test: { dir: '../tests', include: ['**/*.test.ts'], testTimeout: 120_000 },
});
