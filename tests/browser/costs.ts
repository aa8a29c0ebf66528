// Counts what the page downloads and draws, for costs.spec.ts and the benchmark.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { root } from '../support/project';
import { expectGhosts } from './page';

/** Runs in the page, before its own code. */
function installCounters() {
  const costs = { requestedFrames: 0, drawCalls: 0, drawings: 0, quads: [], routeShownAt: null };
  window.costs = costs;
  const watch = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      note(this, ...args);
      return original.apply(this, args);
    };
  };
  const drawsLines = (gl) => gl.getUniformLocation(gl.getParameter(gl.CURRENT_PROGRAM), 'u_dash');
  const context = WebGL2RenderingContext.prototype;
  watch(window, 'requestAnimationFrame', () => costs.requestedFrames++);
  watch(context, 'clear', () => {
    costs.drawings++;
    costs.quads = [];
  });
  for (const name of Object.getOwnPropertyNames(context)) {
    if (!/^draw(Arrays|Elements|RangeElements)/.test(name)) continue;
    watch(context, name, (gl, _mode, _first, vertices) => {
      costs.drawCalls++;
      costs.quads.push(vertices / 6);
      if (
        costs.routeShownAt === null &&
        document.querySelector('tr[data-frames]') &&
        drawsLines(gl)
      ) {
        costs.routeShownAt = performance.now();
      }
    });
  }
}

export function countCosts(page) {
  return page.addInitScript(installCounters);
}

/** `quads` has an entry for each draw call of the latest drawing. */
export function costsSoFar(page) {
  return page.evaluate(() => window.costs);
}

/** Waits for the routes, their ghosts, the rating and the faults. */
export async function expectSettled(page) {
  await expect(page.locator('tr[data-frames]')).toHaveCount(2);
  await expectGhosts(page);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
}

/**
 * The compressed size of each file that a first visit asks for before a route is both in the table
 * and on the canvas. A request counts unless the page's own records show that it came later.
 */
export async function firstVisitBytes(page) {
  const addresses = new Set();
  page.context().on('request', (request) => addresses.add(request.url()));
  const site = (await page.goto('./')).url();
  await expectSettled(page);
  const later = await page.evaluate(() =>
    [...Map.groupBy(performance.getEntriesByType('resource'), ({ name }) => name)]
      .filter(([, [first]]) => first.startTime >= (window.costs.routeShownAt ?? Infinity))
      .map(([name]) => name),
  );
  // A headless browser does not ask for the icon.
  const icon = await page.locator('link[rel=icon]').evaluate(({ href }) => href);
  const files = [...addresses.add(icon)]
    .filter((address) => !later.includes(address))
    .map((address) => address.slice(site.length) || 'index.html');
  const packedSize = (file) =>
    gzipSync(readFileSync(join(root, 'build/site', file)), { level: 6 }).length;
  return Object.fromEntries(files.map((file) => [file, packedSize(file)]));
}

export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Makes a ghost of each of the two routes' 1,000 noisy runs. */
export async function showEveryGhost(page) {
  await page.locator('label:has-text("Every run") input').check();
  await expectGhosts(page);
}

/** The frames asked for and the draw calls made in a while. */
export async function activityOver(page, milliseconds) {
  const before = await costsSoFar(page);
  await page.waitForTimeout(milliseconds);
  const { requestedFrames, drawCalls } = await costsSoFar(page);
  return requestedFrames - before.requestedFrames + drawCalls - before.drawCalls;
}
