// What a set of files means: one thing to open, a level with its legend, a map with its files, or a batch.

import { ask } from '../../engine/engine';
import type { Legend } from '../../engine/types';
import { startBatch } from '../../features/batch/batch';
import { chooseLevelFiles } from '../../features/experiment/levels';
import { openAsMap } from '../../features/maps/dropping';
import { bytesOf, kindOf, type PickedFile } from '../../scene/files';
import { attempt, showWarnings } from '../../scene/notice';
import { openReadLevel } from '../../scene/opening-levels';
import { isInExperimentTab, showExplore } from '../../scene/store';
import { filesUnder } from './folders';
import { openFile } from './opening';

/** More loose files than this are not searched for a legend. */
const mostCandidates = 20;

async function legendIn({ file }: PickedFile): Promise<Legend | undefined> {
  if ((await kindOf(file)) !== 'legend') return undefined;
  const { legend, warnings } = await ask('read_legend', {}, { file: await bytesOf(file) });
  if (warnings.length > 0) showWarnings(file.name, warnings);
  return legend;
}

/** A legend counts only if it was picked itself, not if it merely lies in a folder. */
async function openPicked(picked: PickedFile[]): Promise<void> {
  const isLoose = ({ path }: PickedFile) => !path.includes('/');
  const files = picked
    .filter((file) => isLoose(file) || !file.path.includes('/.'))
    .sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
  if (await openAsMap(files)) return;
  const candidates = files.filter((file) => isLoose(file) && file.path.endsWith('.json'));
  const tried = files.length > 1 ? candidates.slice(0, mostCandidates) : [];
  const legends = await Promise.all(tried.map(legendIn));
  const [legend, ...otherLegends] = legends.filter(Boolean);
  if (otherLegends.length > 0) throw new Error('there is more than one legend among them');

  const [first, ...others] = files.filter((file) => !legends[tried.indexOf(file)]);
  if (!first) throw new Error('the folder is empty');
  if (others.length === 0 && isLoose(first)) return openFile(first.file, legend);
  if (isInExperimentTab.peek()) return chooseLevelFiles([first, ...others], legend);
  showExplore();
  await startBatch([first, ...others], legend, openReadLevel);
}

export function openFiles(files: Iterable<File>): Promise<void> {
  const picked = [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  if (picked.length === 0) return Promise.resolve();
  return attempt('The files could not be opened', () => openPicked(picked));
}

/** Call during the drop itself, after which its entries are gone. */
export function openDropped({ items, files }: DataTransfer): Promise<void> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return openFiles(files);
  return attempt('The folder could not be opened', async () =>
    openPicked((await Promise.all(entries.map(filesUnder))).flat()),
  );
}
