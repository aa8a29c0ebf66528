import { defineConfig } from '@playwright/test';

// The port and the path are unusual on purpose: the site must work wherever it is put.
const port = 47_311;
const path = '/some/sub-path/';
const url = `http://127.0.0.1:${port}${path}`;

export default defineConfig({
  testDir: '../tests/browser',
  outputDir: '../build/browser-tests',
  reporter: 'list',
  // Software rendering and the search workers already fill two cores.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: url,
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      args: ['--enable-unsafe-swiftshader', '--disable-quic'],
    },
  },
  webServer: {
    // Vite allows one preview at a time by default, but tests may run beside ./dev serve.
    command: `vite preview --bypass-lock --host 127.0.0.1 --port ${port} --strictPort --base ${path}`,
    url,
  },
});
