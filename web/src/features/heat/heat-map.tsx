import type { JSX } from 'preact';
import { routeHeat } from '../../scene/route-heat';
import { ShadedCells } from '../../view/shaded-cells';

export function HeatMap(): JSX.Element | null {
  const heat = routeHeat.value?.heat;
  if (!heat) return null;
  // The square root lets a way that few routes take still show.
  const depthOf = (routes: number) => Math.sqrt(routes / heat.found);
  return <ShadedCells label="Heat map of routes" {...{ heat, depthOf }} deepestOpacity={0.7} />;
}
