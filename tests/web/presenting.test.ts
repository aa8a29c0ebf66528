import { describe, expect, test } from 'vitest';
import { formatPercent } from '../../web/src/base/format';
import { sentenceFor } from '../../web/src/features/routes/sentence';
import { resultRows } from '../../web/src/scene/reports';
import { labelled, lanesOf } from '../../web/src/ui/lanes';
import { askWasm } from '../support/wasm';

function route(label, metrics = {}, ending = {}, timing_error = 33) {
  const usual = {
    finish_rate: 0,
    median_progress: 0.2,
    tightest_window_frames: 3,
    total_actions: 4,
  };
  const analysis = { outcome: 'goal', frames: 120, metrics: { ...usual, ...metrics }, ...ending };
  return { label, route: { visible: true }, measured: { request: { timing_error }, analysis } };
}

function failed(label, status, reason) {
  return { label, route: { visible: true }, failure: { status, reason } };
}

describe('the sentence', () => {
  const opening = 'Played with 33 ms of timing error, ';
  test.each([
    [
      [route('A', { finish_rate: 0.25 }), route('B', { finish_rate: 0.76 })],
      `${opening}A finishes 25% of tries and B 76%.`,
    ],
    [
      [route('A'), route('B', { median_progress: 0.5 })],
      `${opening}hardly a try finishes. A typically gets 20% of the way and B 50%.`,
    ],
    [
      [route('A', { finish_rate: 1 }), route('B', { finish_rate: 1, tightest_window_frames: 6 })],
      `${opening}each route finishes 100% of tries. A has a tightest window of 50 ms and B 100 ms.`,
    ],
    [
      [route('A', { finish_rate: 0.25 }, {}, 37), route('B', { finish_rate: 0.76 })],
      'Played with 33–37 ms of timing error, A finishes 25% of tries and B 76%.',
    ],
    [[route('A'), route('B')], `${opening}A and B are alike here: each finishes 0% of tries.`],
    [
      [route('A', { finish_rate: 0.5 }), failed('B', 'not_found', 'no budget')],
      `${opening}A finishes 50% of tries. B gave up: no budget.`,
    ],
    [[failed('A', 'no_path', 'walled off')], 'No route exists under this physics: walled off.'],
    [[route('Mine', {}, { outcome: 'dead' })], 'Mine dies after 2.00 s.'],
  ])('case %#', (routes, wanted) => {
    const words = sentenceFor(routes, 60).map((phrase) => phrase.label ?? phrase);
    expect(words.join('').replaceAll('\u00a0', ' ')).toBe(wanted);
  });
});

test('a rare or almost certain event is not rounded to never or always', () => {
  const shares = [0, 0.001, 0.5, 0.999, 1];
  expect(shares.map(formatPercent)).toEqual(['0%', '0.1%', '50%', '99.9%', '100%']);
});

test('a button that is never released is held to the end', () => {
  const inputs = [
    { frame: 0, action: 'START-JUMP' },
    { frame: 6, action: 'START-RIGHT' },
    { frame: 12, action: 'END-JUMP' },
  ];
  expect(lanesOf({ inputs, windows: [], frames: 50 })).toMatchObject([
    { button: 'Right', holds: [{ from: 6, to: 50 }] },
    { button: 'Jump', holds: [{ from: 0, to: 12 }] },
  ]);
});

test('a label never covers another window', () => {
  const crowded = { earliest: 0, latest: 2 };
  const free = { earliest: 8, latest: 12 };
  expect(labelled([crowded, free], 10)).toEqual([free]);
});

test('names stay text in a spreadsheet', () => {
  const scene = { level: { name: '=SUM(1,2)' }, physics: 'nes', start: {}, goal: {} };
  const rows = resultRows(scene, [route('say "hi"')]);
  const [, row] = askWasm({ command: 'write_csv', rows }).text.split('\n');
  expect(row).toMatch(/^"'=SUM\(1,2\)",.*,"say ""hi""",/);
});
