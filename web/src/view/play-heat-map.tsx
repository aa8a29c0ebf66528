import type { JSX } from 'preact';
import { counted } from '../base/format';
import { playHeat } from '../scene/play-heat';
import { routeHeat } from '../scene/route-heat';
import { current } from '../scene/store';
import { ShadedCells } from './shaded-cells';

/** The heat of plays. It gives way to the heat map of routes, which has the same colour. */
export function PlayHeatMap({ isFaint = false }: { isFaint?: boolean }): JSX.Element | null {
  const heat = playHeat.value;
  if (!heat || routeHeat.value || !current().scene.explore.people) return null;
  const label = `Heat of ${counted(heat.plays, 'play')}${heat.simulated ? ' (simulated)' : ''}`;
  return (
    <>
      <ShadedCells
        {...{ label, heat }}
        depthOf={(percent) => percent / 100}
        deepestOpacity={isFaint ? 0.15 : 0.28}
      />
      <p class="heat-key" aria-hidden="true">
        {label}
      </p>
    </>
  );
}
