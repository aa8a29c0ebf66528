import { defineConfig } from 'vitest/config';

// The engine imports 'module' only under Node, where the tests run it.
const rolldownOptions = { external: ['module'] };

export default defineConfig(({ mode }) => ({
  // Relative addresses let the site live under any path.
  base: './',
  build: { outDir: '../build/site', emptyOutDir: true, target: 'es2022', rolldownOptions },
  worker: { format: 'es', rolldownOptions },
  server: { fs: { allow: ['..'] } },
  test:
    mode === 'bench'
      ? { dir: '../tests', include: ['bench/engine.bench.ts'], testTimeout: 0 }
      : { dir: '../tests', include: ['**/*.test.ts'], testTimeout: 120_000 },
}));
