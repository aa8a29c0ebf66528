// Finish rates follow the timing error's slider. Counts of the engine's jobs guard their speed.

import { beforeEach, expect, test, vi } from 'vitest';
import { act, scene, tab } from '../support/page-actions';
import { leewayJson } from '../support/project';
import { askWasm } from '../support/wasm';

const results = () => tab.page.results.value;
let commands = [];

beforeEach(async () => {
  await act((page) => page.keepResultsCurrent());
  const { WorkerPool } = await import('../../web/src/engine/pool');
  const { run } = WorkerPool.prototype;
  commands = [];
  const spy = vi.spyOn(WorkerPool.prototype, 'run').mockImplementation((task, options) => {
    commands.push(JSON.parse(task.requests[0]).command);
    return run(task, options);
  });
  return () => spy.mockRestore();
});

/** No time passes, so the slider never rests. */
async function slideThrough(...errors) {
  for (const error of errors) tab.page.slideTimingError(error);
  for (let turn = 0; turn < 10; turn++) await new Promise(setImmediate);
}

function expectMeasuredAt(timing_error) {
  expect(results()).toHaveLength(2);
  for (const { request, analysis } of results().map(({ measured }) => measured)) {
    const whole = askWasm({ ...request, timing_error, command: 'perturb' });
    expect(request.timing_error).toBe(timing_error);
    expect(JSON.stringify(analysis)).toBe(JSON.stringify(whole));
  }
}

test('each step plays only the noisy runs, and gives what a whole measuring would', async () => {
  for (const error of [80, 0, 33, 45]) {
    await slideThrough(error);
    expectMeasuredAt(error);
    expect(results()).toMatchObject(Array(2).fill({ isBusy: true, isDraft: true }));
  }
  expect(commands).toEqual(Array(2 * 4).fill('retime'));
});

test('values that pass while an answer is under way are skipped', async () => {
  await slideThrough(40, 41, 42, 43, 44);
  expectMeasuredAt(44);
  expect(commands).toEqual(Array(2 * 2).fill('retime'));
});

test("a slider at rest gets one search, and the tool's route", async () => {
  await slideThrough(50);
  await slideThrough(60);
  await tab.act();
  expect(commands.filter((command) => command === 'solve')).toHaveLength(1);
  expect(results()).toMatchObject(Array(2).fill({ isBusy: false, isDraft: false }));
  expectMeasuredAt(60);
  const { inputs, metrics } = leewayJson([
    'solve',
    'levels/three-gaps.txt',
    '--search=forgiving',
    '--timing-error=60',
  ]);
  expect(results()[1].measured.analysis).toMatchObject({ inputs, metrics });
});

test('a new goal during a drag outdates the answers under way', async () => {
  const goal = { col: 6, row: null };
  tab.page.slideTimingError(50);
  tab.page.edit((before) => tab.page.withGoal(before, goal));
  await tab.act();
  expectMeasuredAt(50);
  expect(results().map(({ measured }) => measured.request.goal)).toEqual(
    Array(2).fill(scene().goal),
  );
});
