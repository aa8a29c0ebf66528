import { defineConfig } from '@playwright/test';
import tests, { chromiumArguments, siteOn } from './playwright.config';

const { baseURL, webServer } = siteOn(47_312);

// For tests/bench/page.bench.ts: one page at a time, compiled as a visitor's browser would.
export default defineConfig({
  testDir: '../tests/bench',
  testMatch: 'page.bench.ts',
  outputDir: '../build/browser-bench',
  reporter: 'dot',
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 120_000 },
  use: {
    ...tests.use,
    baseURL,
    launchOptions: { ...tests.use?.launchOptions, args: chromiumArguments },
  },
  webServer,
});
