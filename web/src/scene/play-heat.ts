// Keeps the scene's blurred heat map, and each route's similarity to it, in step with the scene.

import { computed, effect, signal, untracked } from '@preact/signals';
import { ask, Latest } from '../engine/engine';
import type { Course, PlayHeat, RequestOf } from '../engine/types';
import { courseOf, followsHeat, isSameRequest } from './edits';
import { opened } from './store';

type Request = Course & RequestOf<'describe_heat'>;

/** `similarities` go by the route's place in the scene. */
export const playHeat = signal<PlayHeat | undefined>(undefined);

/** A path that the level's own file draws serves as a heat map. */
export const hasDrawnPath = computed(() => opened.value?.level.grid.has('path_mark') ?? false);

/** The place of the first route that follows the heat map, or -1. */
export const heatedSlot = computed(
  () => opened.value?.scene.routes.findIndex(({ search }) => followsHeat(search)) ?? -1,
);

const work = new Latest();
let asked: Request | undefined;

function follow(request: Request | undefined): void {
  if (request && asked && isSameRequest(request, asked)) return;
  if (request?.level.text !== asked?.level.text) playHeat.value = undefined;
  asked = request;
  const signal = work.begin();
  if (!request) return;
  ask('describe_heat', request, { signal }).then(
    (answer) => {
      playHeat.value = answer;
    },
    // The routes report whatever is wrong with the level.
    () => undefined,
  );
}

export function keepPlayHeatCurrent(): void {
  effect(() => {
    const scene = opened.value?.scene;
    const hasHeat = scene?.heat_map || (hasDrawnPath.value && heatedSlot.value >= 0);
    const blur = scene?.routes[heatedSlot.value]?.search?.parameters.heat_blur;
    const request = scene && {
      ...courseOf(scene),
      heat_map: scene.heat_map,
      heat_blur: blur,
      routes: scene.routes.map(({ inputs = [] }) => ({ inputs })),
    };
    untracked(() => follow(hasHeat ? request : undefined));
  });
}
