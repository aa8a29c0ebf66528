// The ways in: files, pasted text, bundled levels and the VGLC. A failure leaves the scene as it was.

import { signal } from '@preact/signals';
import { catalog } from '../engine/catalog';
import { ask, Latest } from '../engine/engine';
import type { PhysicsSource, ReadLevel, ReadReplay, Scene } from '../engine/types';
import { type BundledLevel, exampleLevel } from '../levels/bundled';
import { downloadVglcLevel, type VglcLevel } from '../levels/vglc';
import { importPlays } from '../play/library';
import { isPlaysFile } from '../play/play-file';
import { courseOf, settingsOf, withPhysics, withReplay } from './edits';
import { attempt, notice } from './notice';
import { current, edit, open, opened } from './store';

/** The name of the level that is being downloaded. */
export const downloading = signal<string | undefined>(undefined);

const opening = new Latest();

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
  parts: Partial<Scene>,
  signal = beginOpening(),
  isNewChange = true,
): Promise<void> {
  const request = { ...parts, suit_searches: parts.tab !== 'learn' || !parts.routes };
  await open((await ask('new_scene', request, { signal })).scene, signal, isNewChange);
}

async function showPhysics(physics: PhysicsSource, signal?: AbortSignal): Promise<void> {
  if (!opened.peek()) throw new Error('it is a physics profile, so open a level first');
  await openScene(withPhysics(current().scene, physics), signal);
  notice.value = undefined;
}

async function showLevel(read: ReadLevel, signal: AbortSignal, isNewChange = true): Promise<void> {
  const before = opened.peek()?.scene;
  await openScene(
    { ...(before && settingsOf(before, read.level)), level: read.level },
    signal,
    isNewChange,
  );
  const hadReplay = before?.routes.some((route) => !route.search);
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

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  const limit = catalog().limits.file_bytes;
  if (blob.size > limit) throw new Error(`the file is over the limit of ${limit / 2 ** 20} MB`);
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new Error('it cannot be read; it may be a folder');
  }
}

async function openBlob(name: string, blob: Blob): Promise<void> {
  if (isPlaysFile(await bytesOf(blob.slice(0, 400)))) return importPlays(blob);
  const signal = beginOpening();
  const scene = opened.peek()?.scene;
  const request = { name, ...(scene && courseOf(scene)) };
  const read = await ask('read_any', request, { file: await bytesOf(blob), signal });
  if (read.kind === 'level') {
    await showLevel(read, signal);
  } else if (read.kind === 'replay') {
    showReplay(name, read);
  } else if (read.kind === 'physics') {
    await showPhysics(read.physics, signal);
  } else {
    await open(read.scene, signal, true);
    notice.value = undefined;
  }
}

function stem(file: File): string {
  return file.name.replace(/(?<!^)\.[^.]*$/, '');
}

/** Opens a level, a replay, a profile, plays or a scene, whichever the file holds. */
export async function openFiles(files: FileList | null | undefined): Promise<void> {
  const [file, ...others] = files ?? [];
  if (!file) return;
  await attempt(`${file.name} could not be opened`, async () => {
    if (others.length > 0) throw new Error('open one file at a time');
    await openBlob(stem(file), file);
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
    const read = await ask('read_level', { name: level.name }, { file, signal });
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
