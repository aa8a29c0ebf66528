// Measures the built site against its targets for speed, and prints a Markdown table.
// While it measures it finds elements by CSS, since finding them by role is itself a long task.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import {
  activityOver,
  costsSoFar,
  countCosts,
  expectSettled,
  firstVisitBytes,
  showEveryGhost,
  sum,
} from '../browser/costs';
import { test } from '../browser/page';
import { root } from '../support/project';
import { mainThreadTasks } from './page-tasks';

const corpus = process.env.LEEWAY_CORPUS;
const longLevel = corpus
  ? join(corpus, 'vglc/smb/mario-1-1.txt')
  : join(root, 'levels/long-haul.txt');
const rows = [];

function report(what, figure, target = '') {
  rows.push(`| ${what} | ${figure} | ${target} |`);
}

function reportLongest(what, tasks) {
  const longest = (key) => tasks.reduce((most, task) => Math.max(most, task[key]), 0).toFixed(0);
  report(
    `Longest task ${what}`,
    `${longest('cpuMs')} ms (${longest('wallMs')} ms with waiting)`,
    '50 ms',
  );
}

function textFilesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.txt'));
  return names.sort().map((name) => join(folder, name));
}

async function openPage(page) {
  await page.goto('./');
  await expectSettled(page);
}

async function openLongLevel(page) {
  await page.locator('input[type=file]').setInputFiles(longLevel);
  await expect(page).not.toHaveTitle(/Three gaps/);
  await expectSettled(page);
}

function startPlaying(page) {
  return page.locator('main button[aria-label=Play]').click();
}

test.beforeEach(({ page }) => countCosts(page));

test.afterAll(() => {
  console.log(['', '| The page | Measured | Target |', '| --- | --- | --- |', ...rows].join('\n'));
});

test('first visit', async ({ page }) => {
  const bytes = sum(Object.values(await firstVisitBytes(page)));
  report('First visit, until a route shows', `${(bytes / 1000).toFixed(0)} kB`, '800 kB');
});

async function costOfAFrame(page) {
  await page.waitForTimeout(1000);
  const before = await costsSoFar(page);
  const tasks = await mainThreadTasks(page, () => page.waitForTimeout(6000));
  const after = await costsSoFar(page);
  const frames = after.drawings - before.drawings;
  const cpuMs = sum(tasks.map((task) => task.cpuMs)) / frames;
  const calls = (after.drawCalls - before.drawCalls) / frames;
  return `${cpuMs.toFixed(1)} ms, ${calls.toFixed(0)} draw calls`;
}

test('ghosts', async ({ page }) => {
  await openPage(page);
  await openLongLevel(page);
  await showEveryGhost(page);
  await expect(page.getByText('Up to 1,000 are drawn')).toBeAttached();
  await startPlaying(page);
  report('A whole frame with 2,000 ghosts', await costOfAFrame(page), '4 ms');
  await page.locator('label:has-text("None") input').check();
  report('The same without ghosts', await costOfAFrame(page));
});

test('idle', async ({ page }) => {
  await openPage(page);
  let activity = 0;
  for (const tab of ['Explore', 'Play', 'Learn', 'Experiment']) {
    await page.locator('nav button', { hasText: tab }).click();
    await page.waitForTimeout(2000);
    activity += await activityOver(page, 1000);
  }
  report('Draw calls and frames while idle, in all four tabs', activity, '0');
});

/** Sweeps the slider for some seconds, and counts the changes in the Routes table meanwhile. */
function dragSlider(page, seconds) {
  return page.evaluate(async (seconds) => {
    const slider = document.querySelector('#timing-error');
    const answers = [...document.querySelectorAll('.routes tbody tr')].map((row) => {
      const seen = { count: 0 };
      const observer = new MutationObserver(() => seen.count++);
      observer.observe(row.querySelector('.rate'), { subtree: true, characterData: true });
      return seen;
    });
    const began = performance.now();
    for (let step = 0; performance.now() < began + 1000 * seconds; step++) {
      slider.value = String(10 + Math.abs((step % 120) - 60));
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise(requestAnimationFrame);
    }
    slider.dispatchEvent(new Event('change', { bubbles: true }));
    return Math.max(...answers.map(({ count }) => count)) / seconds;
  }, seconds);
}

test('long tasks', async ({ page }) => {
  await openPage(page);
  await showEveryGhost(page);
  await startPlaying(page);
  reportLongest(
    'while a level is opened and searched',
    await mainThreadTasks(page, () => openLongLevel(page)),
  );
  let rate = 0;
  const tasks = await mainThreadTasks(page, async () => {
    rate = await dragSlider(page, 5);
    await expectSettled(page);
  });
  reportLongest('while the timing error is dragged', tasks);
  report('New finish rates during that drag', `${rate.toFixed(1)} a second`);
});

/** From the table's first change until its last verdict. */
async function batchSeconds(page, files) {
  const clock = await page.evaluateHandle(() => {
    const times = {};
    const isBusy = () => document.querySelector('.batch[aria-busy=true]') !== null;
    new MutationObserver((_, observer) => {
      if (isBusy()) times.began ??= performance.now();
      if (isBusy() || !times.began) return;
      observer.disconnect();
      times.finish((performance.now() - times.began) / 1000);
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
    return { seconds: new Promise((resolve) => Object.assign(times, { finish: resolve })) };
  });
  await page.locator('input[type=file]').setInputFiles(files);
  const seconds = await clock.evaluate(({ seconds }) => seconds);
  await expectSettled(page);
  return seconds;
}

async function pageWithWorkers(context, workers) {
  const page = await context.newPage();
  await page.addInitScript((value) => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value });
  }, workers);
  await openPage(page);
  return page;
}

const batches = [
  { kind: "the Framework's levels, a few of them slow", folder: 'framework', count: 210 },
  { kind: 'quick levels', folder: 'vglc/smb', count: 1500 },
];

for (const { kind, folder, count } of batches) {
  test(`a batch of ${kind}`, async ({ context }) => {
    const levels = textFilesIn(corpus ? join(corpus, folder) : join(root, 'levels'));
    const files = Array.from({ length: count }, (_, nth) => levels[nth % levels.length]);
    const pages = [await pageWithWorkers(context, 1), await pageWithWorkers(context, 2)];
    const seconds = [Infinity, Infinity];
    // The first round also starts the workers, and has the level that a batch opens rated.
    for (let round = 0; round < 3; round++) {
      for (const [nth, page] of pages.entries()) {
        seconds[nth] = Math.min(seconds[nth], await batchSeconds(page, files));
        console.log(seconds, new Date());
      }
    }
    const [one, two] = seconds;
    report(
      `Reading and checking ${count} of ${kind}, on 2 workers against 1`,
      `${(one / two).toFixed(2)}× (${two.toFixed(1)} s, ${one.toFixed(1)} s)`,
      '1.7×',
    );
  });
}
