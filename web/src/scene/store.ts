// The one scene that the page shows. Everything else derives from it.

import { batch, computed, signal } from '@preact/signals';
import { ask } from '../engine/engine';
import type { DescribedPhysics, Inspection, Scene } from '../engine/types';
import { courseOf, isSameLevel } from './edits';
import { Grid } from './grid';

export interface OpenLevel
  extends Pick<Inspection, 'warnings' | 'unmodelled' | 'enemies' | 'coins'> {
  grid: Grid;
}

export interface Opened {
  scene: Scene;
  /** Its grid is the same object for as long as the scene's level stays the same. */
  level: OpenLevel;
  physics: DescribedPhysics;
}

export const opened = signal<Opened | undefined>(undefined);

/** Counts the user's finished changes. The browser's history gains one entry for each. */
export const changeCount = signal(0);

/** Counts the scenes opened, whether from a link, a file or a list. */
export const openingCount = signal(0);

/** Whether the picture shows routes and ghosts, rather than searches at work. */
export const showsRoutes = computed(() => {
  const scene = opened.value?.scene;
  return scene?.tab !== 'learn' || scene.learn.show === 'routes';
});

export const isInExperimentTab = computed(() => opened.value?.scene.tab === 'experiment');

/** Whether the tab plays something back, and so has a transport and keys for it. */
export const hasTransport = computed(() =>
  ['explore', 'learn'].includes(opened.value?.scene.tab ?? ''),
);

let isInGesture = false;

/** For the parts of the page that exist only while a scene is open. */
export function current(): Opened {
  if (!opened.value) throw new Error('no scene is open');
  return opened.value;
}

function apply(change: (scene: Scene) => Scene, isNewChange: boolean): boolean {
  const before = opened.peek();
  const scene = before && change(before.scene);
  if (!before || !scene || scene === before.scene) return false;
  batch(() => {
    opened.value = { ...before, scene };
    if (isNewChange) changeCount.value++;
  });
  return true;
}

/** A change that the user made in one go. */
export function edit(change: (scene: Scene) => Scene): void {
  endGesture();
  apply(change, true);
}

/** One step of a drag or of typing. All the steps up to `endGesture` count as one change. */
export function editInGesture(change: (scene: Scene) => Scene): void {
  if (apply(change, !isInGesture)) isInGesture = true;
}

/** One step of a stroke that changes the level itself. */
export function repaint(grid: Grid, change: (scene: Scene) => Scene): void {
  const before = current();
  batch(() => {
    opened.value = { ...before, level: { ...before.level, grid } };
    editInGesture(change);
  });
}

export function endGesture(): void {
  isInGesture = false;
}

/** A change that the user did not make, such as a search's result arriving. */
export function amend(change: (scene: Scene) => Scene): void {
  apply(change, false);
}

async function describe(scene: Scene, signal: AbortSignal): Promise<Opened> {
  const [inspection, physics] = await Promise.all([
    ask('inspect', { ...courseOf(scene), tiles: true }, { signal }),
    ask('describe_physics', { physics: scene.physics }, { signal }),
  ]);
  const before = opened.peek();
  const grid =
    before && isSameLevel(before.scene.level, scene.level)
      ? before.level.grid
      : new Grid({ ...inspection, isTopDown: physics.top_down });
  const { warnings, unmodelled, enemies, coins } = inspection;
  return { scene, physics, level: { grid, warnings, unmodelled, enemies, coins } };
}

/** Replaces the scene, unless the signal aborts first. */
export async function open(scene: Scene, signal: AbortSignal, isNewChange: boolean): Promise<void> {
  const next = await describe(scene, signal);
  signal.throwIfAborted();
  endGesture();
  batch(() => {
    opened.value = next;
    openingCount.value++;
    if (isNewChange) changeCount.value++;
  });
}
