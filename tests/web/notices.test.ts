// What the page says when a link is copied, and when a model plays under other physics.

import { expect, test, vi } from 'vitest';
import { act, drop, openFlat, tab } from '../support/page-actions';
import { projectFile } from '../support/project';
import { seeded } from '../support/random';

const labels = () => tab.page.notice.value.actions.map(({ label }) => label);

async function copyLink(writeText = async () => {}) {
  vi.stubGlobal('navigator', { clipboard: { writeText } });
  const sharing = await import('../../web/src/scene/sharing');
  return act(sharing.copyLink);
}

/** By a caption that is too uneven to compress. */
function lengthenLink() {
  const random = seeded(1);
  const noise = () =>
    String.fromCodePoint(...Array.from({ length: 500 }, () => 0x4e00 + random.below(20_000)));
  const caption = { text: noise(), task: noise() };
  return act((page) => page.edit((scene) => ({ ...scene, caption })));
}

test("a lecturer's long link is said to be both long and their own", async () => {
  await drop({ 'assignment.json': projectFile('tests/frozen/2.0/assignment.json') });
  await lengthenLink();
  expect(await copyLink()).toBe(true);
  expect(tab.page.notice.value.text).toMatch(/too long for a chat.*your own copy/);
  expect(labels()).toEqual(['Save a scene file']);
});

test('a long link counts as copied even if no shorter one can be made', async () => {
  await openFlat();
  await lengthenLink();
  const breakEngine = async () => {
    vi.spyOn(tab.page.WorkerPool.prototype, 'run').mockRejectedValueOnce(new Error('a crash'));
  };
  expect(await copyLink(breakEngine)).toBe(true);
  expect(tab.page.notice.value.text).toMatch(/^The link is copied/);
  expect(labels()).toEqual(['Save a scene file']);
});

test('a link that the clipboard refuses is not said to be copied', async () => {
  await openFlat();
  expect(await copyLink(() => Promise.reject(new Error('denied')))).toBe(false);
  expect(tab.page.notice.value.kind).toBe('error');
});

test("a model's physics and the level's go by the page's names", async () => {
  await openFlat();
  const model = { ...JSON.parse(projectFile('tests/frozen/2.0/model.json')), physics: 'mario-ai' };
  await act((page) => page.importModel(new File([JSON.stringify(model)], 'model.json')));
  tab.page.chosenMethod.value = 'scripting';
  const { addImitation } = await import('../../web/src/features/imitation/watching');
  await act(addImitation);
  expect(tab.page.notice.value.text).toBe(
    'The model learned under Mario AI physics, but plays here under NES-like.',
  );
});
