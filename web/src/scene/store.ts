// The one scene that the page shows. Everything else derives from it.

import { batch, computed, signal } from '@preact/signals';
import { isSameJson } from '../base/json';
import { newId } from '../base/random';
import { ask, Latest } from '../engine/engine';
import type { Cell, Course, Inspection, PhysicsDescription, Scene } from '../engine/types';
import { courseOf, isSameLevel, isSameRequest, withCourse } from './edits';
import { Grid } from './grid';

export interface OpenLevel
  extends Pick<Inspection, 'warnings' | 'unmodelled' | 'enemies' | 'coins' | 'candidates'> {
  grid: Grid;
  /** The end that is only a placeholder, for as long as it is a guess. */
  placeholder?: 'start' | 'goal';
}

/**
 * Which level and which physics are open. Each keeps its id through every edit, undo, tab and
 * reload, and the library keeps it under that id once it is the user's own work.
 */
export interface Identity {
  level: string;
  physics: string;
}

export interface Opened {
  scene: Scene;
  /** Its grid is the same object for as long as the scene's level stays the same. */
  level: OpenLevel;
  physics: PhysicsDescription;
  ids: Identity;
  /** Whether it has only been opened for a look, which must not be saved over later work. */
  isVisit?: boolean;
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

export const isInHeatLab = computed(() => {
  const tab = opened.value?.scene.tab;
  return tab === 'play-heat' || tab === 'route-heat';
});

/** Whether the page shows a class's marks, and takes whatever is dropped on it for submissions. */
export const isGrading = computed(() => {
  const scene = opened.value?.scene;
  return scene?.tab === 'learn' && scene.homework?.stage === 'grading';
});

/** Whether a lab shows others' plays, and is no game for the user's buttons. */
export const isWatchingPlays = computed(() => {
  const { tab, play } = opened.value?.scene ?? {};
  return tab === 'play' && ['imitation', 'agents', 'blind'].includes(play?.game ?? '');
});

/** Whether the tab plays something back, and so has a transport and keys for it. */
export const hasTransport = computed(() => {
  if (isGrading.value) return false;
  const tab = opened.value?.scene.tab;
  return tab === 'explore' || tab === 'learn' || isInHeatLab.value || isWatchingPlays.value;
});

/** The end that the user must choose before any search can run. */
export const missingEnd = computed(() => {
  const end = opened.value?.level.placeholder;
  return end && opened.value?.scene[end].guessed ? end : undefined;
});

let isInGesture = false;

/** For the parts of the page that exist only while a scene is open. */
export function current(): Opened {
  if (!opened.value) throw new Error('no scene is open');
  return opened.value;
}

export function canStartAt(cell: Cell): boolean {
  const { level, physics } = current();
  return level.grid.hasRoomFor(physics.body_cells, cell);
}

function apply(
  change: (scene: Scene) => Scene,
  isNewChange: boolean,
  rest?: Partial<Opened>,
): boolean {
  const before = opened.peek();
  const scene = before && change(before.scene);
  if (!before || !scene || scene === before.scene) return false;
  batch(() => {
    opened.value = { ...before, ...rest, scene, isVisit: false };
    if (isNewChange) changeCount.value++;
  });
  return true;
}

/** A change that the user made in one go. */
export function edit(change: (scene: Scene) => Scene): void {
  endGesture();
  apply(change, true);
}

export function showExplore(): void {
  edit((scene) => (scene.tab === 'explore' ? scene : { ...scene, tab: 'explore' }));
}

/** One step of a drag or of typing. All the steps up to `endGesture` count as one change. */
export function editInGesture(change: (scene: Scene) => Scene): void {
  step(change, {});
}

function step(change: (scene: Scene) => Scene, rest: Partial<Opened>): void {
  if (apply(change, !isInGesture, rest)) isInGesture = true;
}

const describing = new Latest();

/** One step of a stroke that changes the level itself. What the engine says of it follows. */
export function repaint(grid: Grid, change: (scene: Scene) => Scene): void {
  step(change, { level: { ...current().level, grid } });
  describeScene(current().scene, describing.begin()).then(
    ({ level }) => {
      if (level.grid === current().level.grid) opened.value = { ...current(), level };
    },
    // The routes report whatever is wrong with the level.
    () => undefined,
  );
}

/** One step of a gesture whose change the engine must check first. Rejects with its fault. */
export async function revise(
  change: Partial<Course>,
  signal: AbortSignal,
  ids?: Partial<Identity>,
): Promise<void> {
  const { scene } = current();
  const { level, physics } = await describeScene({ ...scene, ...change }, signal);
  if (!isSameRequest(courseOf(scene), courseOf(current().scene))) return;
  step((latest) => withCourse(latest, change), {
    level,
    physics,
    ids: { ...current().ids, ...ids },
  });
}

/** Gives the open level or physics the id, and perhaps the name, that it has in the library. */
export function relabel(part: keyof Identity, id: string, name?: string): void {
  const state = { ...current(), ids: { ...current().ids, [part]: id } };
  const { scene, physics } = state;
  if (name !== undefined && part === 'level') {
    state.scene = { ...scene, level: { ...scene.level, name } };
  } else if (name !== undefined && typeof scene.physics !== 'string') {
    const names = { name, label: name };
    state.scene = { ...scene, physics: { ...scene.physics, ...names } };
    state.physics = { ...physics, ...names, file: physics.file && { ...physics.file, ...names } };
  }
  opened.value = state;
}

export function endGesture(): void {
  isInGesture = false;
}

/** A change that the user did not make, such as a search's result arriving. */
export function amend(change: (scene: Scene) => Scene): void {
  apply(change, false);
}

/** What the engine says of a scene. */
export async function describeScene(
  scene: Scene,
  signal?: AbortSignal,
): Promise<Pick<Opened, 'level' | 'physics'>> {
  const [inspection, physics] = await Promise.all([
    ask('inspect', { ...courseOf(scene), tiles: true }, { signal }),
    ask('describe_physics', { physics: scene.physics }, { signal }),
  ]);
  const before = opened.peek();
  const grid =
    before && isSameLevel(before.scene.level, scene.level)
      ? before.level.grid
      : new Grid({
          ...inspection,
          tiles: inspection.tiles ?? '',
          isTopDown: physics.top_down,
        });
  // The page asks for a missing end in its own way.
  const warnings = inspection.warnings.filter(
    (_, index) => inspection.warning_codes?.[index] !== 'doubtful_goal',
  );
  const { unmodelled, enemies, coins, candidates } = inspection;
  const doubted = inspection.goal_guessed ? 'goal' : 'start';
  const placeholder = inspection.needs_ends ? doubted : undefined;
  return {
    physics,
    level: { grid, warnings, unmodelled, enemies, coins, candidates, placeholder },
  };
}

export interface Opening extends Pick<Opened, 'isVisit'> {
  signal: AbortSignal;
  isNewChange?: boolean;
  /** Without an id, what is already open keeps its own, and anything else gets a new one. */
  ids?: Partial<Identity>;
}

function identityOf({ level, physics }: Scene, given: Partial<Identity> = {}): Identity {
  const before = opened.peek();
  const keepsLevel =
    before?.scene.level.name === level.name && isSameLevel(before.scene.level, level);
  const keepsPhysics = before && isSameJson(before.scene.physics, physics);
  return {
    level: given.level ?? (keepsLevel ? before.ids.level : newId()),
    physics: given.physics ?? (keepsPhysics ? before.ids.physics : newId()),
  };
}

/** Puts a whole state in the open one's place. */
export function restore(state: Opened, isNewChange = true): void {
  endGesture();
  batch(() => {
    opened.value = state;
    openingCount.value++;
    if (isNewChange) changeCount.value++;
  });
}

/** Replaces the scene, unless the signal has aborted. */
export function replace(next: Pick<Opened, 'scene' | 'level' | 'physics'>, opening: Opening): void {
  const { signal, isNewChange, isVisit, ids } = opening;
  signal.throwIfAborted();
  restore({ ...next, ids: identityOf(next.scene, ids), isVisit }, isNewChange);
}
