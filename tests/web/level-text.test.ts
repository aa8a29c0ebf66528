// What is drawn in the editor survives being written as text.

import { expect, test } from 'vitest';
import { act, draw, openFlat, openTab, scene, stored, tab } from '../support/page-actions';
import { leewayJson } from '../support/project';

test('a map painted in Learn is kept, and its text keeps a start on mud', async () => {
  await openTab('learn');
  await act((page) => {
    page.lessonBrush.value = 'mud';
  });
  await act((page) => page.beginStroke({ col: 1, row: 1 }));
  expect(stored('levels')).toHaveLength(1);
  await act((page) => page.edit((before) => page.withStart(before, { col: 1, row: 1 })));
  const text = tab.page.fileText(tab.page.editable.value, scene().physics);
  expect(leewayJson(['inspect', '-'], text)).toMatchObject({
    dialect: 'top-down',
    start: { col: 1, row: 1 },
  });
});

test('text keeps a goal on a coin, a start on a ladder, and a top row that is too short', async () => {
  await openFlat();
  await draw('Coin', 9, 5);
  await draw('Ladder', 4, 5);
  await draw('Goal', 9, 5);
  await draw('Start', 4, 5);
  const text = tab.page.fileText(tab.page.editable.value, scene().physics);
  const ends = { start: { col: 4, row: 5 }, goal: { col: 9, row: 5 } };
  expect(leewayJson(['inspect', '-'], text)).toMatchObject({ ...ends, coins: 1 });
  await act((page) => page.applyText(text.replace('\n\n-', '\n\n'), new AbortController().signal));
  expect(scene()).toMatchObject(ends);
  expect(tab.page.current().level.grid.height).toBe(7);
});
