// Many levels, checked at once. The table belongs to this window, so it is not part of the scene.

import { signal } from '@preact/signals';
import { ask, Latest, onEveryBulkWorker } from '../engine/engine';
import type { Legend, PhysicsSource, ReadLevel, Solved, Unsolved } from '../engine/types';
import { isRoomOfProject, mapReading } from '../maps/dropping';
import { bytesOf, type PickedFile, stem } from '../scene/files';
import { messageOf } from '../scene/notice';
import { opened } from '../scene/store';

/** Each is kept in memory, so that its row can open it. */
export const mostLevels = 20_000;
/** The table changes at most this often, however fast the verdicts come. */
const refreshMs = 200;

export interface BatchRow {
  /** Its place in the batch. */
  number: number;
  file: string;
  index: number;
  isOneOfMany: boolean;
  read?: ReadLevel;
  verdict?: Solved | Unsolved;
  error?: string;
}

export interface Batch {
  rows: BatchRow[];
  skipped: string[];
  /** Undefined leaves each level its own. */
  physics?: PhysicsSource;
  /** The share of the files that have been read. */
  shareRead: number;
  isCutOff: boolean;
}

export const batch = signal<Batch | undefined>(undefined);

const work = new Latest();

export function statusOf({ verdict, error }: BatchRow): string {
  return error === undefined ? (verdict?.status ?? 'waiting') : 'bad_input';
}

/** Returns a function that shows the batch as it then is, soon. */
function publisher(state: Batch, signal: AbortSignal): () => void {
  let isDue = false;
  batch.value = { ...state };
  return () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      if (!signal.aborted) batch.value = { ...state };
    }, refreshMs);
  };
}

async function checkRows(state: Batch, signal: AbortSignal, publish: () => void): Promise<void> {
  const waiting = state.rows.values();
  const checkInTurn = async () => {
    for (const row of waiting) {
      if (signal.aborted) return;
      if (!row.read) continue;
      const search = { name: 'any', parameters: {} };
      const request = {
        level: row.read.level,
        physics: state.physics,
        search,
        measure: false as const,
      };
      try {
        row.verdict = await ask('solve', request, { signal, isBulk: true });
      } catch (error) {
        if (!signal.aborted) row.error = messageOf(error);
      }
      publish();
    }
  };
  await onEveryBulkWorker(checkInTurn);
}

async function addFile(
  state: Batch,
  picked: PickedFile,
  all: PickedFile[],
  legend?: Legend,
): Promise<void> {
  if (isRoomOfProject(picked, all)) return;
  const { path, file } = picked;
  const add = (row: Partial<BatchRow>) =>
    state.rows.push({
      number: state.rows.length,
      file: path,
      index: 0,
      isOneOfMany: false,
      ...row,
    });
  try {
    const request = { name: stem(file), legend, ...(await mapReading(picked, all)) };
    const { levels, skipped } = await ask('read_levels', request, { file: await bytesOf(file) });
    if (skipped) state.skipped.push(`${path}: ${skipped}`);
    for (const [index, read] of levels.entries()) {
      state.isCutOff = state.rows.length >= mostLevels;
      if (state.isCutOff) return;
      add({ index, isOneOfMany: levels.length > 1, ...('error' in read ? read : { read }) });
    }
  } catch (error) {
    add({ error: messageOf(error) });
  }
}

/** `openFirst` is given the first level that can be read. */
export async function startBatch(
  files: PickedFile[],
  legend?: Legend,
  openFirst?: (read: ReadLevel, physics?: PhysicsSource) => void,
): Promise<void> {
  const signal = work.begin();
  // As with a single level, the user's own physics stays.
  const open = opened.peek()?.scene.physics;
  const physics = typeof open === 'string' ? undefined : open;
  const state: Batch = { rows: [], skipped: [], physics, shareRead: 0, isCutOff: false };
  const publish = publisher(state, signal);
  for (const [done, file] of files.entries()) {
    if (signal.aborted) return;
    if (!state.isCutOff) await addFile(state, file, files, legend);
    state.shareRead = (done + 1) / files.length;
    publish();
  }
  const first = state.rows.find(({ read }) => read)?.read;
  if (first && !signal.aborted) openFirst?.(first, physics);
  await checkRows(state, signal, publish);
}

export function checkAgainUnder(physics: PhysicsSource | undefined): void {
  const before = batch.peek();
  if (!before) return;
  const unchecked = (row: BatchRow) =>
    row.read ? { ...row, verdict: undefined, error: undefined } : row;
  const state = { ...before, physics, rows: before.rows.map(unchecked) };
  const signal = work.begin();
  checkRows(state, signal, publisher(state, signal));
}

export function closeBatch(): void {
  work.cancel();
  batch.value = undefined;
}
