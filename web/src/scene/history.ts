// Writes each state of the scene to the browser's history as a link. The history is thus the
// page's undo.

import { computed, signal } from '@preact/signals';
import { ask } from '../engine/engine';
import type { Scene } from '../engine/types';
import { isEmbedded } from './mode';
import { attempt } from './notice';
import { changeCount, endGesture, type Opened, type Ownership, opened } from './store';

/** Safari refuses more than 100 history calls in 10 seconds, and a drag would make that many. */
const leastIntervalMs = 120;
/** A browser that has forgotten the entry asked for says nothing, so the wait must end somehow. */
const slowestTravelMs = 5000;

/** What an entry of the history holds besides its link. One that the user typed holds nothing. */
interface Entry {
  /** How many changes lie behind it. */
  depth?: number;
  own?: Ownership;
}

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
/** Counts the entries arrived at. Each outdates whatever was being written. */
let arrivalCount = 0;
/** Until an entry's scene is open, the scene on show is another entry's. */
let isArriving = false;
/** Where the undos and redos that the browser has yet to carry out will lead. */
let journey: { depth: number; askedAt: number } | undefined;

export async function linkTo(scene: Scene): Promise<string> {
  const { fragment } = await ask('make_link', { scene });
  return new URL(`#${fragment}`, location.href).href;
}

function record(link: string, own: Ownership, isNewEntry: boolean): void {
  writtenAt = performance.now();
  // A frame's entries would join the history of the page around it.
  if (isNewEntry && link !== location.href && !isEmbedded) {
    journey = undefined;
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

export function write(state: Opened): void {
  if (isArriving) return;
  unwritten.set(changeCount.peek(), state);
  writing ??= writeAll();
}

export function hasWrittenWithin(milliseconds: number): boolean {
  return writing !== undefined || performance.now() < writtenAt + milliseconds;
}

function destination(): number | undefined {
  return journey && performance.now() < journey.askedAt + slowestTravelMs
    ? journey.depth
    : undefined;
}

export interface Arrival {
  own: Ownership;
  /** False if it came by the page's own undo or redo. */
  isVisit: boolean;
}

/** Takes up the entry that the browser has moved to. Nothing is written while `openIt` runs. */
export async function arrive(openIt: (arrival: Arrival) => Promise<void>): Promise<void> {
  const arrival = ++arrivalCount;
  const entry: Entry = history.state ?? {};
  const isVisit = destination() === undefined;
  if (entry.depth === journey?.depth) journey = undefined;
  unwritten.clear();
  writtenChangeCount.value = changeCount.peek();
  depth.value = entry.depth ?? 0;
  greatestDepth.value = entry.depth === undefined ? 0 : Math.max(greatestDepth.peek(), entry.depth);
  isArriving = true;
  await attempt('The link could not be opened', () => openIt({ own: entry.own ?? {}, isVisit }));
  if (arrival !== arrivalCount) return;
  isArriving = false;
  const state = opened.peek();
  if (state) write(state);
}

/** The browser's Back or Forward, but never one that would leave the page. */
async function travel(steps: 1 | -1): Promise<void> {
  endGesture();
  await writing;
  const to = (destination() ?? depth.peek()) + steps;
  if (to < 0 || to > greatestDepth.peek()) return;
  journey = { depth: to, askedAt: performance.now() };
  history.go(steps);
}

export function undo(): Promise<void> {
  return travel(-1);
}

export function redo(): Promise<void> {
  return travel(1);
}
