// Opens one file or pasted text, of whichever kind that Leeway reads.

import { messageOf } from '../base/errors';
import { encodeText } from '../base/text';
import { startBatch } from '../batch/batch';
import { catalog } from '../engine/catalog';
import { ask } from '../engine/engine';
import type { Legend, Reading, ReadReplay } from '../engine/types';
import { addSearch, changeExperiment, showExperiment } from '../experiment/definition';
import { chooseLevelFiles } from '../experiment/levels';
import { adoptModel } from '../imitation/models';
import { importLibrary } from '../library/importing';
import { isLibraryFile } from '../library/library-file';
import { changeMap, importMap } from '../maps/importing';
import { addFiles } from '../people/sources';
import { courseOf, withLastSearch, withReplay } from './edits';
import { bytesOf, stem } from './files';
import { attempt, notice, showWarnings } from './notice';
import { beginOpening, openPhysics, openWhole } from './opening';
import { showLevel } from './opening-levels';
import { current, edit, isInExperimentTab, opened, showExplore } from './store';

/** The last level file, with the rows that it gave. Without rows, it was refused and awaits a legend. */
let lastFile: { name: string; bytes: Uint8Array; text?: string } | undefined;

function showReplay(name: string, { inputs, warnings }: ReadReplay): void {
  const scene = opened.peek()?.scene;
  if (!scene) throw new Error('it is a replay, so open its level first');
  if (inputs.length === 0) throw new Error('the replay has no inputs');
  if (scene.routes.length >= catalog().limits.routes) {
    throw new Error(
      `a scene holds ${scene.routes.length} routes at most, so remove a replay first`,
    );
  }
  edit((latest) => withReplay(latest, name, inputs));
  showWarnings(name, warnings);
}

/** Reads the open level again: from its file if that is at hand, and else from its rows. */
async function readAgain(reading: Partial<Reading>, signal: AbortSignal): Promise<void> {
  const { level } = current().scene;
  const header = reading.dialect === 'leeway' ? (level.header ?? '') : '';
  const isAtHand = lastFile?.text === undefined ? reading.legend : lastFile.text === level.text;
  const source = (isAtHand && lastFile) || {
    name: level.name,
    bytes: encodeText(header + level.text),
  };
  const read = await ask(
    'read_level',
    { ...reading, name: source.name },
    { file: source.bytes, signal },
  );
  lastFile = { ...source, text: read.level.text };
  await showLevel(read, signal);
}

async function openBlob(name: string, blob: Blob, legend?: Legend): Promise<void> {
  if (isLibraryFile(await bytesOf(blob.slice(0, 400)))) return importLibrary(blob);
  const signal = beginOpening();
  const scene = opened.peek()?.scene;
  const bytes = await bytesOf(blob);
  const request = { name, legend, ...(scene && courseOf(scene)) };
  const read = await ask('read_any', request, { file: bytes, signal }).catch(async (error) => {
    // A file of many levels is still a batch when its first is bad.
    const all = await ask('read_levels', request, { file: bytes, signal }).catch(() => undefined);
    if (all && all.levels.length > 1) return { kind: 'batch' as const };
    if (/legend/.test(messageOf(error))) lastFile = { name, bytes };
    throw error;
  });
  if (read.kind === 'mapping') return changeMap({ mapping: read.mapping, index: 0 });
  if (read.kind === 'model') return adoptModel(read.model);
  if (read.kind === 'heat') return addFiles([new File([blob], name)]);
  if (read.kind === 'map') return importMap(name, blob);
  if (isInExperimentTab.peek()) {
    if (read.kind === 'physics') return changeExperiment(() => ({ physics: read.physics }));
    if (read.kind === 'search') return addSearch(read.search, name);
    if (read.kind === 'batch' || read.kind === 'level') {
      return chooseLevelFiles([{ path: name, file: new File([blob], name) }], legend);
    }
  }
  if (read.kind === 'batch' || (read.kind === 'level' && read.levels > 1)) {
    showExplore();
    startBatch([{ path: name, file: new File([blob], name) }], legend);
  }
  if (read.kind === 'level') {
    lastFile = { name, bytes, text: read.level.text };
    await showLevel(read, signal);
  } else if (read.kind === 'legend') {
    await readAgain({ legend: read.legend }, signal);
  } else if (read.kind === 'replay') {
    showReplay(name, read);
  } else if (read.kind === 'physics') {
    await openPhysics(read.physics);
  } else if (read.kind === 'search') {
    edit((before) => withLastSearch(before, read.search));
  } else if (read.kind === 'experiment') {
    showExperiment(read.experiment);
  } else if (read.kind === 'scene') {
    await openWhole(read.scene, { signal, own: {} });
    notice.value = undefined;
  }
}

/** Opens any kind of file that Leeway reads. */
export function openFile(file: File, legend?: Legend): Promise<void> {
  return attempt(`${file.name} could not be opened`, () => openBlob(stem(file), file, legend));
}

export function chooseDialect(dialect: string): Promise<void> {
  return attempt('The level cannot be read in that dialect', () =>
    readAgain({ dialect }, beginOpening()),
  );
}

export function openPastedText(text: string): Promise<void> {
  return attempt('The pasted text could not be opened', () => openBlob('Pasted', new Blob([text])));
}

export function openSceneText(name: string, text: string): Promise<void> {
  return attempt(`${name} could not be opened`, () => openBlob(name, new Blob([text])));
}

export function importReplay(file: File): Promise<void> {
  return attempt(`${file.name} could not be imported`, async () => {
    const bytes = await bytesOf(file);
    const scene = opened.peek()?.scene;
    if (scene) showReplay(stem(file), await ask('read_replay', courseOf(scene), { file: bytes }));
  });
}

export function importPhysics(file: File): Promise<void> {
  return attempt(`${file.name} could not be opened`, async () => {
    const read = await ask('read_physics', { name: stem(file) }, { file: await bytesOf(file) });
    await openPhysics(read.physics);
  });
}
