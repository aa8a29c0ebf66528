import { defineConfig } from '@playwright/test';

// The port and the path are unusual on purpose: the site must work wherever it is put.
const port = 47_311;
const path = '/some/sub-path/';
const url = `http://127.0.0.1:${port}${path}`;

export default defineConfig({
  testDir: '../tests/browser',
  outputDir: '../build/browser-tests',
  reporter: 'list',
  // One test leaves a core idle while it waits; a second one takes it.
  workers: 2,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: url,
    viewport: { width: 1280, height: 800 },
    // The same layout in a quarter of the pixels, which software rendering pays for one by one.
    deviceScaleFactor: 0.5,
    // Otherwise the server compresses megabytes of WebAssembly anew for every request.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      args: [
        '--enable-unsafe-swiftshader',
        '--disable-quic',
        // Keeps every page off the network. Intercepting requests would switch the cache off.
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        '--no-proxy-server',
        // A page lives for seconds, so optimising any but its hottest WebAssembly never pays.
        '--js-flags=--wasm-tiering-budget=130000000',
      ],
    },
  },
  webServer: {
    // Vite allows one preview at a time by default, but tests may run beside ./dev serve.
    command: `vite preview --bypass-lock --host 127.0.0.1 --port ${port} --strictPort --base ${path}`,
    url,
  },
});
