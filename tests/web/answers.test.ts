import { describe, expect, test } from 'vitest';
import { numberSpots } from '../../web/src/features/difficulty/numbering';
import {
  advisedAmong,
  lacksHumaneRoute,
  roomInWords,
  verdictOf,
} from '../../web/src/features/routes/conclusions';
import { groupPresets, shortlists } from '../../web/src/ui/preset-groups';
import { askWasm } from '../support/wasm';

function route(label, { rate = 0.5, window = 6, frames = 120, outcome = 'goal' } = {}) {
  const metrics = { finish_rate: rate, tightest_window_frames: window };
  const analysis = { outcome, frames, metrics };
  return { label, route: { search: { name: label } }, measured: { analysis } };
}

const replay = (options) => ({ ...route('Mine', options), route: {} });

const failed = (status, reason) => ({ failure: { status, reason } });
const spaced = (text) => text.replaceAll('\u00a0', ' ');

describe('whether it can be finished', () => {
  const [gaveUp, proved] = [failed('not_found', 'no budget'), failed('no_path', 'walled off')];
  const old = { ...route('Old'), isBusy: true, isStale: true };
  test.each([
    ['one route is enough', [gaveUp, route('A'), route('B', { frames: 60 })], 'yes', /1.00.s/],
    ['giving up proves nothing', [gaveUp], 'unknown', /^No budget\.$/],
    ['a proof settles it at once', [gaveUp, proved, { isBusy: true }], 'no', /^Walled off\.$/],
    ['another search may yet succeed', [gaveUp, { isBusy: true }], 'searching', /^$/],
    ['a route of the scene before does not count', [proved, old], 'no', /Walled/],
    ['nor does a replay that dies', [route('Mine', { outcome: 'dead' })], 'unknown', /No route/],
  ])('%s', (_, routes, status, reason) => {
    expect(verdictOf(routes, 60)).toEqual({ status, reason: expect.stringMatching(reason) });
  });
});

describe('which way to go', () => {
  test.each([
    ['more ghosts finish', { rate: 0.6, window: 1, frames: 500 }],
    ['as many finish, and it is roomier', { window: 7, frames: 500 }],
    ['as many finish, and it needs no timing', { window: null, frames: 500 }],
    ['it is only quicker', { frames: 119 }],
  ])('%s', (_, better) => {
    expect(advisedAmong([route('A'), route('B', better), route('C')]).label).toBe('B');
  });

  test('a replay is never advised', () => {
    expect(advisedAmong([replay({ rate: 1 }), route('A')]).label).toBe('A');
  });

  test.each([
    ['only a replay', [replay({ rate: 1 })], true],
    ['only a route that most ghosts fail', [route('fastest', { rate: 0.05 })], true],
    ['a quick route that most ghosts finish', [route('fastest', { rate: 0.9 })], false],
    ['Forgiving, on a hard level', [route('forgiving', { rate: 0.05 })], false],
    ['nothing that finishes', [replay({ outcome: 'dead' })], false],
  ])('whether Forgiving is offered, with %s', (_, routes, isOffered) => {
    expect(lacksHumaneRoute(routes)).toBe(isOffered);
  });

  test('another route is named only if it is tighter', () => {
    const [tight, roomy] = [route('A', { window: 1 }), route('B', { window: 12 })];
    const about = (advised) => spaced(roomInWords(advised, [tight, roomy], 60));
    expect(about(roomy)).toBe('It leaves 200 ms for its tightest input. “A” leaves 17 ms.');
    expect(about(tight)).toBe('It leaves 17 ms for its tightest input.');
  });
});

test.each([
  ['rightward', 'columns', { col: 0, row: 9 }, 'bca'],
  ['leftward', 'columns', { col: 40, row: 9 }, 'acb'],
  ['upward', 'rows', { col: 0, row: 9 }, 'cab'],
])('spots are numbered from the start onward: %s', (_, along, start, order) => {
  const hardest_spots = [
    { reason: 'a', col: 30, row: 5 },
    { reason: 'b', col: 10, row: 1 },
    { reason: 'c', col: 20, row: 8 },
  ];
  const spots = numberSpots({ hardest_spots, strip: { along } }, start);
  expect(spots.map(({ reason }) => reason).join('')).toBe(order);
  expect(spots.map(({ number }) => number)).toEqual([1, 2, 3]);
});

describe.each(Object.entries(shortlists))('the searches listed in %s', (_, shortlist) => {
  const { presets } = askWasm({ command: 'catalog' });
  const namesFor = (listing) =>
    groupPresets(presets, { shortlist, ...listing }).flatMap(([, members]) =>
      members.map(({ name }) => name),
    );

  test('are eight, and the chosen one', () => {
    expect(namesFor({ isWhole: false })).toHaveLength(8);
    expect(namesFor({ isWhole: false, chosen: 'comb2' }).slice(8)).toEqual(['comb2']);
  });

  test('under More are each preset once, but for those that do not suit the level', () => {
    expect(namesFor({ isWhole: true }).sort()).toEqual(presets.map(({ name }) => name).sort());
    const onGrid = namesFor({ isWhole: true, course: { isGrid: true } });
    const onPlatforms = namesFor({ isWhole: true, course: { isGrid: false } });
    expect([onGrid.includes('jps'), onGrid.includes('comb2')]).toEqual([true, false]);
    expect([onPlatforms.includes('jps'), onPlatforms.includes('comb2')]).toEqual([false, true]);
  });
});
