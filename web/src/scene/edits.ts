// Every change to a scene. Each returns a new scene, without the routes that the change outdates.

import { catalog } from '../engine/catalog';
import type {
  Caption,
  Cell,
  Course,
  DescribedAlgorithm,
  DescribedPreset,
  ExploreSettings,
  Goal,
  HeatSource,
  LearnSettings,
  LevelText,
  PlaySettings,
  Profile,
  ProfileFile,
  RecordRequest,
  Scene,
  SceneRoute,
  SearchChoice,
  Solved,
} from '../engine/types';
import type { Grid } from './grid';

export function courseOf({ level, physics, start, goal }: Course): Course {
  return { level, physics, start, goal };
}

export function isSameLevel(a: LevelText, b: LevelText): boolean {
  const restOf = ({ dialect, header, legend }: LevelText) =>
    JSON.stringify([dialect, header, legend]);
  return a.text === b.text && restOf(a) === restOf(b);
}

/** Compares the long level text apart from the rest, which is quicker than as JSON. */
export function isSameRequest(a: Course, b: Course): boolean {
  const withoutLevel = (request: Course) => JSON.stringify({ ...request, level: null });
  return isSameLevel(a.level, b.level) && withoutLevel(a) === withoutLevel(b);
}

export function unsolved(route: SceneRoute): SceneRoute {
  return route.search ? { search: route.search, visible: route.visible } : route;
}

function searchAgain(scene: Scene): Scene {
  return withLearn({ ...scene, routes: scene.routes.map(unsolved) }, { picked: 0 });
}

function changeRoute(scene: Scene, slot: number, change: (route: SceneRoute) => SceneRoute): Scene {
  const routes = scene.routes.map((route, index) => (index === slot ? change(route) : route));
  return { ...scene, routes };
}

export function withCourse(scene: Scene, change: Partial<Course>): Scene {
  return searchAgain({ ...scene, ...change });
}

export function withLearn(scene: Scene, change: Partial<LearnSettings>): Scene {
  return { ...scene, learn: { ...scene.learn, ...change } };
}

export function withPlay(scene: Scene, change: Partial<PlaySettings>): Scene {
  return { ...scene, play: { ...scene.play, ...change } };
}

export function withCaption(scene: Scene, part: keyof Caption, text: string): Scene {
  // Half of a character, left by a cut at the field's limit, could not be sent as JSON.
  return { ...scene, caption: { ...scene.caption, [part]: text.toWellFormed() } };
}

export function withPhysics(scene: Scene, physics: Profile): Scene {
  return searchAgain({ ...scene, physics });
}

export function withStart(scene: Scene, { col, row }: Cell, guessed = false): Scene {
  if (col === scene.start.col && row === scene.start.row) return scene;
  return searchAgain({ ...scene, start: { col, row, guessed } });
}

/** The user's word for both ends, even where they stay in place. */
export function withEnds(scene: Scene, start: Cell, goal: Cell): Scene {
  const given = ({ col, row }: Cell) => ({ col, row, guessed: false });
  return searchAgain({ ...scene, start: given(start), goal: given(goal) });
}

export function withGoal(scene: Scene, { col, row }: Goal, guessed = false): Scene {
  const isInPlace = col === scene.goal.col && row === scene.goal.row;
  if (isInPlace && guessed === scene.goal.guessed) return scene;
  return searchAgain({ ...scene, goal: { col, row, guessed } });
}

/** In a platformer's last column, the goal is the level's finish line again. */
export function withGoalAt(scene: Scene, { col, row }: Cell, grid: Grid): Scene {
  return withGoal(scene, { col, row: col === grid.width - 1 && !grid.isTopDown ? null : row });
}

function presetOf({ name }: SearchChoice): DescribedPreset | undefined {
  return catalog().presets.find((preset) => preset.name === name);
}

function algorithmOf(search: SearchChoice): DescribedAlgorithm | undefined {
  const chosen = search.parameters.algorithm ?? presetOf(search)?.algorithm;
  return catalog().algorithms.find(({ name }) => name === chosen);
}

/** Whether its route depends on the timing error. */
export function plansForError(search: SearchChoice): boolean {
  return algorithmOf(search)?.uses_timing_error ?? false;
}

export function dependsOnSeed(search: SearchChoice): boolean {
  return algorithmOf(search)?.uses_seed ?? false;
}

export function followsHeat(search?: SearchChoice): boolean {
  if (!search) return false;
  return search.parameters.heat_weight !== undefined || heatWeightOf(search) > 0;
}

/** In percent. */
export function heatWeightOf(search: SearchChoice): number {
  return Number(search.parameters.heat_weight ?? presetOf(search)?.heat_weight ?? 0);
}

/** Everything that a search's course through the level depends on. */
export function searchRequest(scene: Scene, search: SearchChoice): RecordRequest {
  const seed = dependsOnSeed(search) ? scene.seed : undefined;
  const heat_map = followsHeat(search) ? scene.heat_map : undefined;
  return { ...courseOf(scene), search, budget: scene.budget, seed, heat_map };
}

function withoutRoutesOf(scene: Scene, isOutdated: (search: SearchChoice) => boolean): Scene {
  const routes = scene.routes.map((route) =>
    route.search && isOutdated(route.search) ? unsolved(route) : route,
  );
  return { ...scene, routes };
}

export function withTimingError(scene: Scene, timing_error: number): Scene {
  if (timing_error === scene.timing_error) return scene;
  return withoutRoutesOf({ ...scene, timing_error }, plansForError);
}

export function withSeed(scene: Scene, seed: number): Scene {
  return withoutRoutesOf(withLearn({ ...scene, seed }, { picked: 0 }), dependsOnSeed);
}

/** With the last source go the extra routes that followed it. */
export function withHeatMap(scene: Scene, sources: HeatSource[]): Scene {
  if (sources.length > 0) return withoutRoutesOf({ ...scene, heat_map: sources }, followsHeat);
  const routes = scene.routes.filter(({ search }, slot) => slot < 2 || !followsHeat(search));
  return withoutRoutesOf({ ...scene, routes, heat_map: undefined }, followsHeat);
}

/** As one more route, if there is room. */
export function withPresetRoute(scene: Scene, name: string, mostRoutes: number): Scene {
  const search = { name, parameters: {} };
  if (scene.routes.length >= mostRoutes) return withLastSearch(scene, search);
  return { ...scene, routes: [...scene.routes, { search, visible: true }] };
}

export function withBudget(scene: Scene, budget: number): Scene {
  return searchAgain({ ...scene, budget });
}

export function withExplore(scene: Scene, change: Partial<ExploreSettings>): Scene {
  return { ...scene, explore: { ...scene.explore, ...change } };
}

export function withSearch(scene: Scene, slot: number, search: SearchChoice): Scene {
  return changeRoute(withLearn(scene, { picked: 0 }), slot, () => ({ search, visible: true }));
}

/** The search of the scene's homework and no other, which is blind until something is typed. */
export function withAnswer(scene: Scene, h: string): Scene {
  if (!scene.homework) return scene;
  const { name, parameters } = scene.homework.assignment.search;
  const answer: typeof parameters = h === '' ? { heuristic: 'zero' } : { h };
  const search = { name, parameters: { ...parameters, ...answer } };
  return withSearch({ ...scene, routes: scene.routes.slice(0, 1) }, 0, search);
}

/** In place of the last route that is a search, or else as the first route. */
export function withLastSearch(scene: Scene, search: SearchChoice): Scene {
  const slot = scene.routes.findLastIndex((route) => route.search);
  return withSearch(scene, Math.max(slot, 0), search);
}

export function withVisibility(scene: Scene, slot: number, visible: boolean): Scene {
  return changeRoute(scene, slot, (route) => ({ ...route, visible }));
}

export function withSolution(scene: Scene, slot: number, { inputs, expanded }: Solved): Scene {
  return changeRoute(scene, slot, (route) => ({ ...route, inputs, expanded }));
}

export function withReplay(
  scene: Scene,
  name: string,
  { inputs, simulated }: Pick<SceneRoute, 'inputs' | 'simulated'>,
): Scene {
  return { ...scene, routes: [...scene.routes, { name, visible: true, inputs, simulated }] };
}

export function withoutRoute(scene: Scene, slot: number): Scene {
  return { ...scene, routes: scene.routes.filter((_, index) => index !== slot) };
}

/** A built-in physics is a name or, with its options set, a file that has that name as its base. */
export function isOwnPhysics(physics: Profile): physics is ProfileFile {
  return typeof physics !== 'string' && !('base' in physics);
}
