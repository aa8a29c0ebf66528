// Every change to a scene. Each returns a new scene, without the routes that the change outdates.

import type {
  Cell,
  Course,
  ExploreSettings,
  Goal,
  Input,
  Scene,
  SceneRoute,
  Search,
  Solved,
} from '../engine/types';

export function courseOf({ level, physics, start, goal }: Course): Course {
  return { level, physics, start, goal };
}

function unsolved(route: SceneRoute): SceneRoute {
  return route.search ? { search: route.search, visible: route.visible } : route;
}

function searchAgain(scene: Scene): Scene {
  return { ...scene, routes: scene.routes.map(unsolved) };
}

function changeRoute(scene: Scene, slot: number, change: (route: SceneRoute) => SceneRoute): Scene {
  const routes = scene.routes.map((route, index) => (index === slot ? change(route) : route));
  return { ...scene, routes };
}

/** What carries over to another level: the settings and the searches, but no replay. */
export function settingsOf(scene: Scene): Partial<Scene> {
  const { physics, timing_error, seed, budget, explore } = scene;
  const searches = scene.routes.filter((route) => route.search).map(unsolved);
  const routes = searches.length > 0 ? searches : undefined;
  return { physics, timing_error, seed, budget, explore, routes };
}

export function withPhysics(scene: Scene, physics: string): Scene {
  return searchAgain({ ...scene, physics });
}

export function withStart(scene: Scene, { col, row }: Cell, guessed = false): Scene {
  if (col === scene.start.col && row === scene.start.row) return scene;
  return searchAgain({ ...scene, start: { col, row, guessed } });
}

export function withGoal(scene: Scene, { col, row }: Goal, guessed = false): Scene {
  if (col === scene.goal.col && row === scene.goal.row) return scene;
  return searchAgain({ ...scene, goal: { col, row, guessed } });
}

export function withBudget(scene: Scene, budget: number): Scene {
  return searchAgain({ ...scene, budget });
}

export function withExplore(scene: Scene, change: Partial<ExploreSettings>): Scene {
  return { ...scene, explore: { ...scene.explore, ...change } };
}

export function withSearch(scene: Scene, slot: number, search: Search): Scene {
  return changeRoute(scene, slot, () => ({ search, visible: true }));
}

export function withVisibility(scene: Scene, slot: number, visible: boolean): Scene {
  return changeRoute(scene, slot, (route) => ({ ...route, visible }));
}

export function withSolution(scene: Scene, slot: number, { inputs, expanded }: Solved): Scene {
  return changeRoute(scene, slot, (route) => ({ ...route, inputs, expanded }));
}

export function withReplay(scene: Scene, name: string, inputs: Input[]): Scene {
  return { ...scene, routes: [...scene.routes, { name, visible: true, inputs }] };
}

export function withoutRoute(scene: Scene, slot: number): Scene {
  return { ...scene, routes: scene.routes.filter((_, index) => index !== slot) };
}
