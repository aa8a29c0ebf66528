import { expect } from '@playwright/test';
import { scratchFile } from '../support/project';
import {
  button,
  expectAccessible,
  expectFrames,
  framesShown,
  nativeFrames,
  openExample,
  playRows,
  routeRows,
  savedBy,
  settledAddress,
  test,
  upload,
} from './page';

/** Holding right and jump clears the step, whenever in its first second the jump comes. */
const step = 'Leeway level, version 1\n\n---------\n-----oo--\n-M---XXXF\nXXXXXXXXX\n';
const flat = '-------\nXXXXXXX\n';

async function openPlayTab(page, level) {
  await openExample(page);
  await page.getByRole('button', { name: 'Play', exact: true }).first().click();
  await upload(page, 'mine.txt', level);
  await expect(page).toHaveTitle(/mine/);
  await expect(page.getByText(/Follow .* to the flag/)).toBeVisible();
  await page.locator('canvas').click();
}

async function walkToTheFlag(page) {
  await page.keyboard.press('KeyR');
  await page.keyboard.down('ArrowRight');
  await expect(page.getByText(/You finished in/)).toBeVisible();
  await page.keyboard.up('ArrowRight');
}

test('a level is finished by key presses, and the play is there after a reload', async ({
  page,
}) => {
  await openPlayTab(page, step);
  await page.keyboard.down('ArrowRight');
  await page.waitForTimeout(1500);
  await expect(page.locator('[data-phase=running]')).toBeVisible();
  await page.keyboard.down('Space');
  await expect(page.getByText(/You finished in/)).toBeVisible();
  await page.keyboard.up('Space');
  await page.keyboard.up('ArrowRight');
  const frames = Number(await playRows(page).getAttribute('data-frames'));
  await expectAccessible(page);

  await settledAddress(page);
  await page.reload();
  await expect(playRows(page)).toHaveAttribute('data-outcome', 'goal');
  await playRows(page).getByRole('button', { name: 'Measure' }).click();
  await expect(routeRows(page).last()).toContainText('My play');
  await expect.poll(async () => (await framesShown(page)).at(-1)).toBe(frames);
});

test('a play that a reload cuts short is kept', async ({ page }) => {
  await openPlayTab(page, step);
  await settledAddress(page);
  await page.keyboard.down('ArrowRight');
  await expect(page.getByText(/^0\.00/)).toBeHidden();
  await page.reload();
  await expect(playRows(page)).toHaveAttribute('data-outcome', 'stopped');
});

test("two tabs keep each other's plays, and an export imports elsewhere", async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  await openPlayTab(page, flat);
  const other = await context.newPage();
  await other.goto(await settledAddress(page));
  await expect(other.getByText('Move to begin')).toBeVisible();
  await walkToTheFlag(other);
  await page.bringToFront();
  await walkToTheFlag(page);
  await expect(playRows(page)).toHaveCount(2);
  await expect(playRows(other)).toHaveCount(2);

  const exported = await savedBy(page, () => button(page, 'Export all').click());
  const elsewhere = await browser.newPage({ baseURL });
  await elsewhere.goto(page.url());
  await upload(elsewhere, 'plays.json', exported.toString().replace('START-RIGHT', 'START-FLY'));
  await expect(elsewhere.getByRole('alert')).toContainText('play 1 cannot be read');
  await upload(elsewhere, 'plays.json', exported);
  await expect(playRows(elsewhere)).toHaveCount(2);
  await upload(elsewhere, 'plays.json', exported);
  await expect(elsewhere.getByText('Imported nothing')).toBeVisible();
  await elsewhere.close();
});

for (const [fault, name, method] of [
  ['blocked', 'SecurityError', 'IDBFactory.open'],
  ['full', 'QuotaExceededError', 'IDBObjectStore.put'],
]) {
  test(`${fault} storage gives a message, and the play can still be exported`, async ({ page }) => {
    const refuse = ([errorName, path]) => {
      const [type, member] = path.split('.');
      window[type].prototype[member] = () => {
        throw new DOMException('refused', errorName);
      };
    };
    await page.addInitScript(refuse, [name, method]);
    await openPlayTab(page, flat);
    await walkToTheFlag(page);
    await expect(page.getByText(`storage is ${fault}`).first()).toBeVisible();
    await expect(playRows(page)).toHaveCount(1);
    await expect(page.getByRole('button', { name: 'Export all' })).toBeEnabled();
  });
}

test('a gamepad plays', async ({ page }) => {
  await page.addInitScript(() => {
    window.pad = { buttons: [], axes: [0, 0] };
    navigator.getGamepads = () => [null, window.pad];
  });
  await openPlayTab(page, flat);
  await page.evaluate(() => window.pad.axes.fill(1));
  await expect(page.getByText(/You finished in/)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test('one thumb slides from left to right, and holds it while the other jumps', async ({
    page,
    context,
  }) => {
    await openPlayTab(page, step);
    const screen = await context.newCDPSession(page);
    const key = (name) => page.locator('.touch-pad').getByRole('button', { name, exact: true });
    const touch = async (type, ...names) => {
      const boxes = await Promise.all(names.map((name) => key(name).boundingBox()));
      const touchPoints = boxes.map(({ x, y }, id) => ({ x: x + 20, y: y + 20, id }));
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
      await expect(key(names.at(-1))).toHaveAttribute('aria-pressed', 'true');
    };
    await key('Right').scrollIntoViewIfNeeded();
    await touch('touchStart', 'Left');
    await touch('touchMove', 'Right');
    await expect(key('Left')).toHaveAttribute('aria-pressed', 'false');
    await page.waitForTimeout(1500);
    await expect(page.locator('[data-phase=running]')).toBeVisible();
    await touch('touchStart', 'Right', 'Jump');
    await expect(page.getByText(/You finished in/)).toBeVisible();
  });
});

test('guided plays give a timing error that the scene can take', async ({ page }) => {
  const play = (id) => ({
    ...{ version: 1, id, played_at: '2026-01-02T03:04:05Z', outcome: 'dead', mode: 'guide' },
    ...{ inputs: [], frames: 9, frames_per_second: 60, coins: 0, timing_errors_ms: [-50, 0, 50] },
    course: {
      level: { name: 'Flat', dialect: 'vglc-mario', text: flat },
      ...{ physics: 'nes', start: { col: 0, row: 0 }, goal: { col: 6, row: null } },
    },
  });
  await openPlayTab(page, flat);
  const plays = ['a', 'b', 'c'].map((id, day) => ({
    ...play(id),
    played_at: `2026-01-0${day + 1}`,
  }));
  await upload(page, 'plays.json', JSON.stringify({ leeway: 'library', version: 1, plays }));
  await page.getByRole('button', { name: 'Measure routes with it' }).click();
  await page.getByRole('button', { name: 'Explore' }).click();
  await expect(page.getByRole('slider', { name: 'Timing error' })).toHaveValue('42');
});

test("a user's profile is used by the page, and survives in its link", async ({ page }) => {
  // It is short, since a forgiving route under nes takes seconds.
  const text = 'Leeway level, version 1\nphysics: nes\n\n-M----------F-\nXXXXXX--XXXXXX\n';
  const level = scratchFile('gap.txt', text);
  const framesUnder = (...options) => nativeFrames(level, ...options);
  await openExample(page);
  await upload(page, 'gap.txt', text);
  await expectFrames(page, framesUnder());
  expect(framesUnder('--set=run_speed=3')).not.toEqual(framesUnder());
  await upload(page, 'bad.json', '{"base": "nes", "gravity": "lots"}');
  await expect(page.getByRole('alert')).toContainText('gravity must be');
  await upload(page, 'swift.json', '{"base": "nes", "run_speed": 3}');
  await expectFrames(page, framesUnder('--set=run_speed=3'));
  await settledAddress(page);
  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Physics' })).toHaveValue('swift');
  await expectFrames(page, framesUnder('--set=run_speed=3'));
});
