// Keeps the address bar holding the scene's link, and opens the links that arrive in it. The
// browser's history is thus the page's undo.

import { computed, effect, signal } from '@preact/signals';
import { isEmbedded } from '../app/mode';
import { ask } from '../engine/engine';
import type { Scene } from '../engine/types';
import { leaveOver, takeLeftOver } from './left-over';
import { attempt, messageOf, notice } from './notice';
import { beginOpening, openExample } from './opening';
import { changeCount, endGesture, type Opened, type Ownership, open, opened } from './store';

/** Safari refuses more than 100 history calls in 10 seconds, and a drag would make that many. */
const leastIntervalMs = 120;
/** From asking for a reload until the old page is gone. */
const slowestReloadMs = 10_000;

/** What an entry of the history holds besides its link. One that the user typed holds nothing. */
interface Entry {
  /** How many changes lie behind it. */
  depth?: number;
  own?: Ownership;
}

/** Why the link that the page was opened with shows nothing. */
export const linkError = signal<string | undefined>(undefined);

const depth = signal(0);
const greatestDepth = signal(0);
const writtenChangeCount = signal(0);
const isBehind = computed(() => changeCount.value !== writtenChangeCount.value);

export const canUndo = computed(() => depth.value > 0 || isBehind.value);
export const canRedo = computed(() => depth.value < greatestDepth.value && !isBehind.value);

/** The latest state of each change that has yet to be written, by its count. */
const unwritten = new Map<number, Opened>();
let writing: Promise<void> | undefined;
let writtenAt = Number.NEGATIVE_INFINITY;
/** Counts the links that have arrived. Each outdates whatever was being written. */
let arrivalCount = 0;
let arrivalChangeCount = 0;
let isUndoing = false;

export async function linkTo(scene: Scene): Promise<string> {
  const { fragment } = await ask('make_link', { scene });
  return new URL(`#${fragment}`, location.href).href;
}

function record(link: string, own: Ownership, isNewEntry: boolean): void {
  writtenAt = performance.now();
  // A frame's entries would join the history of the page around it.
  if (isNewEntry && link !== location.href && !isEmbedded) {
    greatestDepth.value = ++depth.value;
    history.pushState({ depth: depth.value, own } satisfies Entry, '', link);
  } else {
    history.replaceState({ depth: depth.value, own } satisfies Entry, '', link);
  }
}

async function writeAll(): Promise<void> {
  for (const count of unwritten.keys()) {
    // Only the latest can still change, and so gain by waiting.
    const waitMs = unwritten.size > 1 ? 0 : writtenAt + leastIntervalMs - performance.now();
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    await attempt('The link could not be updated', async () => {
      const state = unwritten.get(count);
      const arrival = arrivalCount;
      unwritten.delete(count);
      const link = state && (await linkTo(state.scene));
      if (!state || !link || arrival !== arrivalCount) return;
      record(link, state.own, count > writtenChangeCount.peek());
      writtenChangeCount.value = Math.max(count, writtenChangeCount.peek());
    });
  }
  writing = undefined;
}

function write(state: Opened): void {
  unwritten.set(changeCount.peek(), state);
  writing ??= writeAll();
}

async function openAddress(): Promise<void> {
  arrivalCount++;
  arrivalChangeCount = changeCount.peek();
  unwritten.clear();
  const entry: Entry = history.state ?? {};
  const isVisit = !isUndoing;
  isUndoing = false;
  writtenChangeCount.value = changeCount.peek();
  depth.value = entry.depth ?? 0;
  greatestDepth.value = entry.depth === undefined ? 0 : Math.max(greatestDepth.peek(), entry.depth);
  const fragment = location.hash.slice(1);
  if (fragment === '') return openExample({ isNewChange: false });

  const signal = beginOpening();
  try {
    const unsaved = takeLeftOver();
    if (unsaved) return await open(unsaved.scene, { signal, own: unsaved.own });
    const { scene } = await ask('open_link', { fragment }, { signal });
    await open(scene, { signal, isNewChange: false, own: entry.own ?? {}, isVisit });
    notice.value = undefined;
  } catch (error) {
    if (signal.aborted) return;
    const before = opened.peek();
    if (before) {
      const text = `That link could not be opened: ${messageOf(error)}. This is still the previous scene.`;
      notice.value = { kind: 'error', text };
      write(before);
    } else {
      linkError.value = messageOf(error);
    }
  }
}

async function travel(isPossible: () => boolean, steps: number): Promise<void> {
  endGesture();
  await writing;
  if (!isPossible()) return;
  isUndoing = true;
  history.go(steps);
}

/** The browser's Back, but never one that would leave the page. */
export function undo(): Promise<void> {
  return travel(() => depth.peek() > 0, -1);
}

export function redo(): Promise<void> {
  return travel(() => depth.peek() < greatestDepth.peek(), 1);
}

export function followAddress(): void {
  effect(() => {
    const state = opened.value;
    if (!state) return;
    const { scene } = state;
    const subject = (scene.tab === 'experiment' && scene.experiment) || scene.level;
    document.title = `${subject.name} · Leeway`;
    write(state);
  });
  const onArrival = () => attempt('The link could not be opened', openAddress);
  addEventListener('popstate', onArrival);
  addEventListener('pagehide', () => {
    const isFresh = writing !== undefined || performance.now() < writtenAt + slowestReloadMs;
    if (isFresh && changeCount.peek() !== arrivalChangeCount) leaveOver(opened.peek());
  });
  onArrival();
}
