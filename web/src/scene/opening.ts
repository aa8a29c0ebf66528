// The ways in: files, pasted text, bundled levels and the VGLC. A failure leaves the scene as it was.

import { signal } from '@preact/signals';
import { startBatch } from '../batch/batch';
import { catalog } from '../engine/catalog';
import { ask, Latest } from '../engine/engine';
import type { Legend, PhysicsSource, Reading, ReadLevel, ReadReplay, Scene } from '../engine/types';
import { addSearch, changeExperiment, showExperiment } from '../experiment/definition';
import { chooseLevelFiles } from '../experiment/levels';
import { adoptModel } from '../imitation/models';
import { type BundledLevel, exampleLevel } from '../levels/bundled';
import { downloadVglcLevel, type VglcLevel } from '../levels/vglc';
import { importLibrary } from '../library/importing';
import { isLibraryFile } from '../library/library-file';
import { changeMap, importMap } from '../maps/importing';
import { addFiles } from '../people/sources';
import { courseOf, settingsOf, withLastSearch, withPhysics, withReplay } from './edits';
import { bytesOf, stem } from './files';
import { attempt, messageOf, notice } from './notice';
import { current, edit, isInExperimentTab, type Opening, open, opened } from './store';

/** The name of the level that is being downloaded. */
export const downloading = signal<string | undefined>(undefined);

const opening = new Latest();
/** The last level file, with the rows that it gave. Without rows, it was refused and awaits a legend. */
let lastFile: { name: string; bytes: Uint8Array; text?: string } | undefined;

/** Cancels whatever was being opened. */
export function beginOpening(): AbortSignal {
  downloading.value = undefined;
  return opening.begin();
}

function showWarnings(name: string, warnings: string[]): void {
  const text = `${name}: ${warnings.join('; ')}.`;
  notice.value = warnings.length > 0 ? { kind: 'info', text } : undefined;
}

/** Has the engine check a scene and fill it in. In Learn the searches stay as they were chosen. */
export async function openScene(
  parts: Partial<Scene> & { suit_searches?: boolean },
  { signal = beginOpening(), ...opening }: Partial<Opening> = {},
): Promise<void> {
  const request = { suit_searches: parts.tab !== 'learn' || !parts.routes, ...parts };
  await open((await ask('new_scene', request, { signal })).scene, { ...opening, signal });
}

async function showPhysics(physics: PhysicsSource, signal?: AbortSignal): Promise<void> {
  if (!opened.peek()) throw new Error('it is a physics profile, so open a level first');
  const own = { level: current().own.level };
  await openScene(withPhysics(current().scene, physics), { signal, own });
  notice.value = undefined;
}

export async function showLevel(
  read: ReadLevel,
  signal: AbortSignal,
  isNewChange = true,
): Promise<void> {
  const before = opened.peek()?.scene;
  await openScene(
    { ...(before && settingsOf(before, read.level)), level: read.level },
    { signal, isNewChange },
  );
  const hadReplay = before?.tab !== 'play' && before?.routes.some((route) => !route.search);
  const replayNote = 'imported replays stay with the previous level, to which Back returns';
  showWarnings(read.level.name, [...read.warnings, ...(hadReplay ? [replayNote] : [])]);
}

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
    bytes: new TextEncoder().encode(header + level.text),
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
    await showPhysics(read.physics, signal);
  } else if (read.kind === 'search') {
    edit((before) => withLastSearch(before, read.search));
  } else if (read.kind === 'experiment') {
    showExperiment(read.experiment);
  } else if (read.kind === 'scene') {
    await open(read.scene, { signal, own: {} });
    notice.value = undefined;
  }
}

export function showExplore(): void {
  edit((scene) => (scene.tab === 'explore' ? scene : { ...scene, tab: 'explore' }));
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

export function openReadLevel(read: ReadLevel, physics?: PhysicsSource): Promise<void> {
  return attempt(`${read.level.name} could not be opened`, async () => {
    await openScene({ ...settingsOf(current().scene, read.level), level: read.level, physics });
    notice.value = undefined;
  });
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

export function choosePhysics(name: string): Promise<void> {
  return attempt('That physics cannot be used here', () => showPhysics(name));
}

export function importPhysics(file: File): Promise<void> {
  return attempt(`${file.name} could not be opened`, async () => {
    const read = await ask('read_physics', { name: stem(file) }, { file: await bytesOf(file) });
    await showPhysics(read.physics);
  });
}

export function openBundledLevel(level: BundledLevel, isNewChange = true): Promise<void> {
  return attempt(`${level.name} could not be opened`, async () => {
    const signal = beginOpening();
    const file = new TextEncoder().encode(level.text);
    // A first visit should not wait for the readers of every other kind of file.
    const command = level === exampleLevel ? 'read_own_level' : 'read_level';
    const read = await ask(command, { name: level.name }, { file, signal });
    await showLevel(read, signal, isNewChange);
  });
}

export function openExample({ isNewChange }: { isNewChange: boolean }): Promise<void> {
  return openBundledLevel(exampleLevel, isNewChange);
}

export function openVglcLevel(level: VglcLevel): Promise<void> {
  return attempt(`${level.name} could not be opened`, async () => {
    const signal = beginOpening();
    downloading.value = level.name;
    try {
      const file = await bytesOf(await downloadVglcLevel(level, signal));
      await showLevel(await ask('read_level', { name: level.name }, { file, signal }), signal);
    } finally {
      if (!signal.aborted) downloading.value = undefined;
    }
  });
}
