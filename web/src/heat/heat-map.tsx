import type { JSX } from 'preact';
import { ShadedCells } from './shaded-cells';
import { survey } from './survey';

export function HeatMap(): JSX.Element | null {
  const heat = survey.value?.heat;
  if (!heat) return null;
  // The square root lets a way that few routes take still show.
  const depthOf = (routes: number) => Math.sqrt(routes / heat.found);
  return <ShadedCells label="Heat map of routes" {...{ heat, depthOf }} deepestOpacity={0.7} />;
}
