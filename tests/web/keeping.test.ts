// The library keeps each piece of the user's work, and keeps it once.

import { describe, expect, test, vi } from 'vitest';
import {
  act,
  design,
  draw,
  drop,
  levelNames,
  measurePlay,
  openFlat,
  scene,
  stored,
  tab,
} from '../support/page-actions';
import { projectFile } from '../support/project';

const exportedLibrary = () =>
  tab.page.writeLibrary({ levels: stored('levels'), profiles: stored('profiles') });

describe('a level is one record', () => {
  test('after its play has been measured', async () => {
    await openFlat();
    await draw('Coin', 5, 3);
    await measurePlay();
    await act((page) => page.edit((before) => page.withGoal(before, { col: 9, row: 5 })));
    expect(stored('levels')).toMatchObject([{ course: { goal: { col: 9, row: 5 } } }]);
    await draw('Coin', 6, 3);
    expect(levelNames()).toEqual(['Flat']);
  });

  test('after its first stroke has been undone, as a physics is', async () => {
    await act((page) => page.openBlankLevel());
    for (const col of [5, 6]) {
      await draw('Coin', col, 3);
      await act((page) => page.undo());
      await design(col);
      await act((page) => page.undo());
    }
    expect([stored('levels').length, stored('profiles').length]).toEqual([1, 1]);
  });

  test('unless it is deleted, and then undoing that keeps the newer work too', async () => {
    await openFlat();
    await draw('Coin', 5, 3);
    await act((page) => page.discard('levels', stored('levels')[0]));
    const [undoDeleting] = tab.page.notice.value.actions;
    expect(tab.page.isKept('levels')).toBe(false);
    await draw('Coin', 6, 3);
    await act(undoDeleting.run);
    expect(levelNames()).toEqual(['Flat', 'Flat (2)']);
    const open = stored('levels').find(({ id }) => id === tab.page.current().ids.level);
    expect(open.course.level.text).toContain('oo');
  });

  test('when its own link or export comes back, and an older export gets another name', async () => {
    await openFlat();
    await draw('Coin', 5, 3);
    const older = exportedLibrary();
    await draw('Coin', 6, 3);
    const { url } = tab.entries.at(-1);
    await openFlat(30);
    tab.entries.push({ state: null, url });
    await tab.go(1);
    await draw('Coin', 7, 3);
    await drop({ 'now.json': exportedLibrary() });
    expect(levelNames()).toEqual(['Flat']);
    await drop({ 'older.json': older });
    expect(tab.page.notice.value.text).toContain('“Flat (2)”');
    await drop({ 'older.json': older });
    expect(levelNames()).toEqual(['Flat', 'Flat (2)']);
  });
});

test('a level opens under the latest version of its physics', async () => {
  await openFlat();
  await draw('Coin', 5, 3);
  await design(3);
  await openFlat(30);
  await design(5);
  const { physics } = scene();
  await act((page) => page.openOwnLevel(stored('levels')[0]));
  expect(scene().physics).toEqual(physics);
  expect(stored('profiles')).toHaveLength(1);
});

test.each(['Start', 'Goal'])('the %s brush alone puts a level in the library', async (brush) => {
  await openFlat();
  await draw(brush, 7, 5);
  expect(stored('levels')[0].course[brush.toLowerCase()]).toMatchObject({ col: 7, row: 5 });
});

test('undo goes back further than a browser does, and the browser is asked to keep the library', async () => {
  const persist = vi.fn(async () => true);
  Object.defineProperty(navigator, 'storage', { value: { persist }, configurable: true });
  await openFlat(80);
  const { text } = scene().level;
  await draw('Coin', 0, 3);
  await act((page) => {
    for (let col = 1; col < 70; col++) page.beginStroke({ col, row: 3 });
  });
  tab.entries = tab.entries.slice(-1);
  tab.index = 0;
  await act((page) => {
    for (let step = 0; step < 70; step++) page.undo();
  });
  expect(stored('levels')[0].course.level.text).toBe(text);
  expect(persist).toHaveBeenCalledOnce();
});

test('a model that is imported again is not doubled', async () => {
  const [{ model }] = JSON.parse(projectFile('tests/frozen/1.0/browser/library.json')).models;
  await act((page) => page.keepModel(Object.fromEntries(Object.entries(model).reverse())));
  await drop({ 'model.json': JSON.stringify(model) });
  expect(stored('models')).toHaveLength(1);
});
