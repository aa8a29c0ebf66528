import { expect } from '@playwright/test';
import { breakWorkers, example, expectFrames, linkToExample, nativeFrames, openTab } from './page';
import { test } from './static-server';
import { expectStored, labelShown, labelsStored, siteLabelled } from './versions';

test.use({ serviceWorkers: 'allow' });

// The picture is no part of this, and drawing it would double the time.
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  }),
);

const offer = (page) => page.getByRole('status').filter({ hasText: 'A new version is ready' });
const pathOfEngine = (files) => [...files.keys()].find((path) => /engine.*wasm$/.test(path));

async function visit(page, site) {
  await page.goto(new URL(linkToExample(), site).href);
  await expectStored(page, site);
}

async function labelAfterReload(page) {
  await page.reload();
  return labelShown(page);
}

test('one reload brings a new version, while another tab keeps its own files', async ({
  page,
  context,
  server,
}) => {
  // As on GitHub Pages.
  server.beforeAnswer = (path) => {
    server.headers = { 'cache-control': path.endsWith('.html') ? 'max-age=600' : 'no-store' };
  };
  const site = server.deploy(siteLabelled('a'));
  await visit(page, site);
  await expectFrames(page, nativeFrames(example));

  const other = await context.newPage();
  server.requests = [];
  server.deploy(siteLabelled('b'));
  await other.goto(site);
  expect(await labelShown(other)).toBe('b');
  for (const label of ['c', 'd']) {
    server.deploy(siteLabelled(label));
    expect(await labelAfterReload(other)).toBe(label);
  }
  expect(await labelsStored(other), 'open, outgoing and current').toEqual(['a', 'c', 'd']);
  expect(server.requests.join(), 'unchanged files').not.toContain('woff2');
  await expect(offer(other)).toBeHidden();
  await other.close();

  const statuses = await page.evaluate(async () => {
    const list = document.querySelector('meta[name=leeway-version]').content;
    const paths = Object.keys(await (await fetch(list)).json());
    return Promise.all(paths.map(async (path) => (await fetch(path)).status));
  });
  expect(new Set(statuses)).toEqual(new Set([200]));
  await breakWorkers(page);
  const worker = page.waitForEvent('worker');
  await openTab(page, 'Learn');
  expect((await worker).url()).toContain('/a.worker');
  await expect(page.getByRole('table', { name: 'Open list' })).toBeVisible();
});

test('an open page offers the new version, and the reload keeps its scene', async ({
  page,
  server,
}) => {
  await visit(page, server.deploy(siteLabelled('a')));
  await page.getByRole('button', { name: 'novice', exact: true }).click();
  await expect(offer(page)).toBeHidden();
  server.deploy(siteLabelled('b'));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(offer(page)).toBeVisible();

  server.isReachable = false;
  await Promise.all([
    page.waitForEvent('load'),
    offer(page).getByRole('button', { name: 'Reload' }).click(),
  ]);
  expect(await labelShown(page)).toBe('b');
  await expect(page.getByRole('slider', { name: 'Timing error' })).toHaveValue('60');
});

test('an update is not used until all of it has arrived intact', async ({ page, server }) => {
  await visit(page, server.deploy(siteLabelled('a')));
  server.headers = { 'cache-control': 'max-age=600' };
  const next = siteLabelled('b');
  const engine = pathOfEngine(next);

  server.deploy(new Map(next).set(engine, ''));
  expect(await labelAfterReload(page), 'a file is missing').toBe('a');
  server.deploy(new Map(next).set(engine, next.get(engine).subarray(0, 1000)));
  expect(await labelAfterReload(page), 'a file is cut off').toBe('a');

  const { promise, resolve: finishDownload } = Promise.withResolvers();
  server.beforeAnswer = (path) => path.endsWith(engine) && promise;
  server.deploy(next);
  expect(await labelAfterReload(page), 'a file is slow').toBe('a');
  await expectFrames(page, nativeFrames(example));
  await expect(offer(page)).toBeHidden();
  finishDownload();
  await expect(offer(page)).toBeVisible();
});

test('a deploy in the middle of storing leaves no mixture', async ({ page, server }) => {
  const site = server.deploy(siteLabelled('a'));
  const next = siteLabelled('b');
  const { promise: deployed, resolve } = Promise.withResolvers();
  // Only the service worker asks for this file.
  server.beforeAnswer = (path) =>
    /a\.inspecting_view.*wasm/.test(path) && resolve(server.deploy(next));
  await page.goto(new URL(linkToExample(), site).href);
  await deployed;
  await page.evaluate((site) => navigator.locks.request(`leeway ${site}`, () => {}), site);
  expect(await page.evaluate((site) => caches.match(site).then(Boolean), site)).toBe(false);

  expect(await labelAfterReload(page)).toBe('b');
  await expectStored(page, site);
  server.isReachable = false;
  expect(await labelAfterReload(page)).toBe('b');
  await expectFrames(page, nativeFrames(example));
});

test('copies on one origin leave each other alone, even one within another', async ({
  page,
  server,
}) => {
  const outer = server.deploy(siteLabelled('a'), '/');
  const inner = server.deploy(siteLabelled('x'), '/beta/');
  await visit(page, outer);
  await visit(page, inner);
  server.deploy(siteLabelled('b'), '/');
  await page.goto(outer);
  expect(await labelShown(page)).toBe('b');

  server.isReachable = false;
  await visit(page, inner);
  expect(await labelShown(page)).toBe('x');
  await expectFrames(page, nativeFrames(example));
});

test('the stored copy stands in for a broken server, but not for another site', async ({
  page,
  server,
}) => {
  await visit(page, server.deploy(siteLabelled('a')));
  server.deploy(new Map());
  expect(await labelAfterReload(page)).toBe('a');
  server.deploy(new Map([['index.html', '<title>Another project</title>']]));
  await page.reload();
  await expect(page).toHaveTitle('Another project');
});
