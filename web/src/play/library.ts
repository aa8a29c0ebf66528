// The user's plays, in the browser's IndexedDB. Each has a key of its own and is never rewritten,
// so two tabs cannot destroy each other's.

import { computed, signal } from '@preact/signals';
import { createStore, del, setMany, type UseStore, values } from 'idb-keyval';
import { ask } from '../engine/engine';
import { save } from '../scene/files';
import { attempt, notice } from '../scene/notice';
import { counted, formatCount } from '../ui/format';
import {
  faultInPlay,
  mostFileBytes,
  type Play,
  readPlay,
  readPlays,
  writePlays,
} from './play-file';

const leftBehindPrefix = 'leeway-play-';

const stored = signal<readonly Play[]>([]);
/** Those that the storage refused. They last until the page is closed. */
const unsaved = signal<readonly Play[]>([]);
/** What this version cannot read is left in the storage as it is. */
export const unreadableCount = signal(0);
/** Why the storage cannot be used. */
export const storageFault = signal<string | undefined>(undefined);

/** Newest first. */
export const plays = computed(() =>
  [...stored.value, ...unsaved.value].sort(
    (a, b) => Date.parse(b.played_at) - Date.parse(a.played_at),
  ),
);

const otherTabs = new BroadcastChannel('leeway-plays');
otherTabs.onmessage = () => loadPlays();

let database: UseStore | undefined;

function store(): UseStore {
  database ??= createStore('leeway-plays', 'plays');
  return database;
}

function noteFault(error: unknown): string {
  database = undefined;
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  storageFault.value = `This browser's storage is ${isFull ? 'full' : 'blocked'}, so new plays last only until this page is closed. Export them to keep them.`;
  return storageFault.value;
}

function readable(entry: unknown): Play[] {
  try {
    return [readPlay(entry)];
  } catch {
    return [];
  }
}

/** IndexedDB is too slow for a page that is closing, so its last play waits in localStorage. */
export function leaveBehind(play: Play): void {
  try {
    localStorage.setItem(leftBehindPrefix + play.id, JSON.stringify(play));
  } catch {
    // No message could be read now.
  }
}

async function adoptLeftBehind(): Promise<void> {
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(leftBehindPrefix))) {
    const play = readPlay(JSON.parse(localStorage.getItem(key) ?? 'null'));
    await setMany([[play.id, play]], store());
    localStorage.removeItem(key);
  }
}

export async function loadPlays(): Promise<void> {
  // If this fails, they wait for the next time.
  await adoptLeftBehind().catch(() => undefined);
  try {
    const entries = await values(store());
    stored.value = entries.flatMap(readable);
    unreadableCount.value = entries.length - stored.value.length;
  } catch (error) {
    noteFault(error);
  }
}

/** Also tries again with those that were refused before. Resolves to whether all are stored. */
export async function keepPlays(added: Play[]): Promise<boolean> {
  const batch = [...unsaved.peek(), ...added];
  unsaved.value = batch;
  try {
    await setMany(
      batch.map((play) => [play.id, play]),
      store(),
    );
  } catch (error) {
    const isNews = storageFault.peek() === undefined;
    const text = noteFault(error);
    const actions = [{ label: 'Export the plays', run: exportPlays }];
    if (isNews) notice.value = { kind: 'error', text, actions };
    return false;
  }
  const ids = new Set(batch.map(({ id }) => id));
  unsaved.value = unsaved.peek().filter(({ id }) => !ids.has(id));
  stored.value = [...stored.peek().filter(({ id }) => !ids.has(id)), ...batch];
  storageFault.value = undefined;
  otherTabs.postMessage('changed');
  return true;
}

export function deletePlay(play: Play): Promise<void> {
  return attempt('The play could not be deleted', async () => {
    if (!unsaved.peek().includes(play)) await del(play.id, store());
    unsaved.value = unsaved.peek().filter(({ id }) => id !== play.id);
    stored.value = stored.peek().filter(({ id }) => id !== play.id);
    otherTabs.postMessage('changed');
    const undo = { label: 'Undo', run: () => keepPlays([play]) };
    notice.value = { kind: 'info', text: 'The play has been deleted.', actions: [undo] };
  });
}

export function exportPlays(): void {
  save(writePlays(plays.peek()), 'json', 'leeway plays');
}

/** Adds all of a file's plays that are new or, if any is damaged, none. */
export async function importPlays(file: Blob): Promise<void> {
  if (file.size > mostFileBytes) {
    throw new Error(`the file is over the limit of ${mostFileBytes / 2 ** 20} MB`);
  }
  const read = readPlays(new Uint8Array(await file.arrayBuffer()));
  await loadPlays();
  const known = new Set(plays.peek().map(({ id }) => id));
  const added: Play[] = [];
  for (const [index, play] of read.entries()) {
    if (known.has(play.id)) continue;
    await ask('simulate', { ...play.course, inputs: play.inputs, frames: 0 }).catch((error) => {
      throw faultInPlay(index, error);
    });
    known.add(play.id);
    added.push(play);
  }
  storageFault.value = undefined;
  if (!(await keepPlays(added))) return;
  const repeats = read.length - added.length;
  const aside =
    repeats > 0
      ? `; the file's other ${formatCount(repeats)} ${repeats === 1 ? 'was' : 'were'} here already`
      : '';
  notice.value = { kind: 'info', text: `Imported ${counted(added.length, 'play')}${aside}.` };
}
