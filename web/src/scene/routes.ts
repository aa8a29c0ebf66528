import { computed } from '@preact/signals';
import { catalog } from '../engine/catalog';
import type { SceneRoute } from '../engine/types';
import { type RouteResult, results } from './results';
import { opened } from './store';

/** A route of the scene together with its result, as the page presents it. */
export interface ListedRoute extends RouteResult {
  slot: number;
  label: string;
  route: SceneRoute;
}

export function slotLetter(slot: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + slot);
}

function ownLabel({ search, name }: SceneRoute, slot: number): string {
  if (!search) return name || 'Replay';
  if (Object.keys(search.parameters).length > 0) return `Custom ${slotLetter(slot)}`;
  return catalog().presets.find((preset) => preset.name === search.name)?.label ?? search.name;
}

export const listedRoutes = computed<ListedRoute[]>(() => {
  const routes = opened.value?.scene.routes ?? [];
  const labels = routes.map(ownLabel);
  return routes.map((route, slot) => {
    const own = ownLabel(route, slot);
    const isShared = labels.indexOf(own) !== labels.lastIndexOf(own);
    const label = isShared ? `${own} ${slotLetter(slot)}` : own;
    return { isBusy: true, ...results.value[slot], slot, label, route };
  });
});

/** The routes whose latest result was played on the open level, and so can be drawn on it. */
export const playableRoutes = computed(() =>
  listedRoutes.value.flatMap(({ measured, ...listed }) =>
    measured && measured.request.level.text === opened.value?.scene.level.text
      ? [{ ...listed, measured }]
      : [],
  ),
);

export type PlayableRoute = (typeof playableRoutes.value)[number];
