// Puts a model's play into the scene, as a route like any replay.

import { computed } from '@preact/signals';
import { capitalised } from '../../base/format';
import { freshSeed } from '../../base/random';
import { catalog, physicsLabel } from '../../engine/catalog';
import { ask } from '../../engine/engine';
import type { Course, Demonstration, ModelMethod, SceneRoute } from '../../engine/types';
import { settingsOf } from '../../scene/carrying';
import { courseOf, isSameRequest, withoutRoute } from '../../scene/edits';
import { notice } from '../../scene/notice';
import { beginOpening, openScene, type SceneParts } from '../../scene/opening';
import { current, edit, opened } from '../../scene/store';
import { Task, type Watching } from '../../ui/task';
import { ownPlays } from '../people';
import { chosen, chosenMethod, methodNames, playerName } from './models';

export const imitating = new Task();

let samplesShown = 0;

function methodOf({ name }: SceneRoute): ModelMethod | undefined {
  const methods = Object.keys(methodNames) as ModelMethod[];
  return methods.find((method) =>
    method === 'baseline'
      ? name === methodNames.baseline
      : name?.startsWith(`${methodNames[method]}, like `),
  );
}

export function isImitation(route: SceneRoute): boolean {
  return methodOf(route) !== undefined;
}

/** A reload, a link or an undo brings an imitator's route, and the list must name that one. */
export function keepMethodAsShown(): () => void {
  const shown = computed(() => opened.value?.scene.routes.map(methodOf).findLast(Boolean));
  return shown.subscribe((method) => {
    if (method) chosenMethod.value = method;
  });
}

async function imitationOn(course: Course, watching: Watching): Promise<SceneRoute> {
  const model = chosen.peek()?.model;
  if (!model) throw new Error('there is no model');
  const method = chosenMethod.peek();
  const request = { ...course, model, method, seed: current().scene.seed };
  const { inputs, warnings, warning_codes } = await ask('imitate', request, watching);
  // The engine's own sentence names the physics as the command line does.
  const [own, here] = [model.physics, course.physics].map(physicsLabel);
  const text = warnings
    .map((warning, index) =>
      warning_codes?.[index] === 'setup_differs'
        ? `The model learned under ${own} physics, but plays here under ${here}.`
        : `${capitalised(warning)}.`,
    )
    .join(' ');
  notice.value = text ? { kind: 'info', text } : undefined;
  const whom = playerName(model)
    .replace(/^You$/, 'you')
    .replace(/^Simulated /, 'the simulated ');
  return {
    name: methodNames[method] + (method === 'baseline' ? '' : `, like ${whom}`),
    visible: true,
    inputs,
  };
}

function run(work: (watching: Watching) => Promise<void>): Promise<void> {
  return imitating.run('The model is playing', 'The model could not play', work);
}

/** For work that ends by opening a scene. Whatever the user opens meanwhile cancels it. */
function runOpening(work: (watching: Watching) => Promise<void>): Promise<void> {
  return run(({ signal, onProgress }) =>
    work({ signal: AbortSignal.any([signal, beginOpening()]), onProgress }),
  );
}

/** Shows the model's play alone, or beside the player's own. */
async function show(course: Course, watching: Watching, played?: Demonstration): Promise<void> {
  const imitation = await imitationOn(course, watching);
  const model = chosen.peek()?.model;
  const released = played && (await ask('release_buttons', played, watching));
  const player = released &&
    model && { name: playerName(model), visible: true, inputs: released.inputs };
  const routes = player ? [imitation, player] : [imitation];
  const parts = (): SceneParts => {
    const { scene } = current();
    const isHere = isSameRequest(courseOf(scene), course);
    const base = isHere ? scene : settingsOf(scene, course.level);
    return { ...base, ...course, routes, explore: { ...scene.explore, watch: 0 } };
  };
  await openScene(parts, { signal: watching.signal });
}

/** The next of the plays that were held out from training. */
export function watchSample(): Promise<void> {
  const samples = chosen.peek()?.samples ?? [];
  const sample = samples[samplesShown++ % samples.length];
  return runOpening(async (watching) => sample && show(sample.course, watching, sample));
}

export function watchNewLevel(): Promise<void> {
  return runOpening(async (watching) => {
    const physics = chosen.peek()?.model.physics;
    const request = { physics, seed: freshSeed() % 1e6, blocks: 12, difficulty: 0.2 };
    const { course } = await ask('generate', request, watching);
    await show(course, watching);
  });
}

/** Beside the player's play of it, if there is one. */
export function watchOpenLevel(): Promise<void> {
  const course = courseOf(current().scene);
  const { model, samples = [] } = chosen.peek() ?? {};
  // One imported from a file has no samples, and may be anybody's.
  const isOwn = !model?.simulated && samples.length > 0;
  const known = [...samples, ...(isOwn ? ownPlays.peek() : [])];
  const own = known.find((play) => isSameRequest(courseOf(play.course), course));
  return runOpening((watching) => show(course, watching, own));
}

/** As one more route, in place of the last if there is no room. */
export function addImitation(): Promise<void> {
  const course = courseOf(current().scene);
  return run(async (watching) => {
    const route = await imitationOn(course, watching);
    if (!isSameRequest(course, courseOf(current().scene))) return;
    edit((scene) => {
      const same = scene.routes.findIndex(({ name }) => name === route.name);
      const { routes } = withoutRoute(scene, same < 0 ? catalog().limits.routes - 1 : same);
      return { ...scene, routes: [...routes, route] };
    });
  });
}

/** Beside the searches that Explore usually shows. */
export function openInExplore(): Promise<void> {
  const searches = ['fastest', 'forgiving'].map((name) => ({
    search: { name, parameters: {} },
    visible: true,
  }));
  const parts = (): SceneParts => {
    const { scene } = current();
    const routes = [...searches, ...scene.routes.filter(({ search }) => !search).slice(-2)];
    const explore = { ...scene.explore, watch: searches.length };
    return { ...scene, tab: 'explore', routes, explore };
  };
  return runOpening(({ signal }) => openScene(parts, { signal }));
}
