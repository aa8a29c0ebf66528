import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { leewayJson } from '../support/project';
import {
  example,
  expectFrames,
  nativeFrames,
  openExample,
  routeRows,
  test,
  withFindings,
} from './page';

test('a first route shows while forgiving goes on, and a new timing error plans again', async ({
  page,
}) => {
  await openExample(page);
  await page.getByRole('button', { name: 'novice', exact: true }).click();
  await expectFrames(page, nativeFrames(example, '--timing-error=60'));

  await page.getByRole('combobox', { name: 'Level', exact: true }).selectOption('Long haul');
  const row = routeRows(page).nth(1);
  await expect(row).toContainText(/Forgiving so far.*%/);
  await expect(row).toHaveAttribute('data-status', 'running');
});

test('the tightest windows lead to their moments, and the guide is exported', async ({ page }) => {
  await openExample(page);
  const { guide } = leewayJson(['solve', example, '--search=forgiving']);
  const [tightest] = guide.toSorted((a, b) => a.window_frames - b.window_frames);
  const first = page.getByRole('list', { name: 'Tightest windows' }).getByRole('button').first();
  await expect(first).toContainText(tightest.deed, { ignoreCase: true });
  await first.click();
  await expect(page.locator('.transport [type=range]')).toHaveValue(`${tightest.frame}`);
  await expect(page.locator('.window-mark').first()).toBeInViewport();
  await page.getByLabel('Mark on the level').uncheck();
  await expect(page.locator('.window-mark')).toHaveCount(0);

  await page.getByRole('button', { name: 'Export' }).click();
  const download = page.waitForEvent('download');
  await page.getByText('Guide to Forgiving').click();
  const text = readFileSync(await (await download).path(), 'utf8');
  for (const step of guide) expect(text).toContain(step.text);
});

test.describe(() => {
  test.use(withFindings);

  test('the difficulty is that of the command line, and follows the level', async ({ page }) => {
    const rows = page.getByRole('table', { name: 'Difficulty' }).locator('tbody tr');
    const expectRatingsOf = async (level) => {
      const { skills, hardest_spots } = leewayJson(['rate', level]);
      await expect
        .poll(() =>
          rows.evaluateAll((all) => all.map((row) => Number(row.dataset.clearProbability))),
        )
        .toEqual(Object.values(skills).map((skill) => skill.clear_probability));
      return hardest_spots;
    };
    await openExample(page);
    const [hardest] = await expectRatingsOf(example);
    const spot = page.getByRole('list', { name: 'Hardest spots' }).getByRole('button').first();
    await expect(spot).toContainText(hardest.reason, { ignoreCase: true });
    await spot.click();
    await expect(page.locator('.spot-mark')).toBeInViewport();

    await page.getByRole('combobox', { name: 'Level', exact: true }).selectOption('First jump');
    await expectRatingsOf('levels/first-jump.txt');
    await expect(page.locator('.spot-mark')).toHaveCount(0);
  });
});
