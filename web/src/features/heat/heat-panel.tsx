import type { JSX } from 'preact';
import { counted, formatCount } from '../../base/format';
import { parameterNamed } from '../../engine/catalog';
import type { ExploreSettings } from '../../engine/types';
import { withExplore, withSearch } from '../../scene/edits';
import { routeHeat, routeHeatSlot } from '../../scene/route-heat';
import { current, edit, editInGesture } from '../../scene/store';
import { Panel } from '../../ui/panel';
import { NumberField } from '../../ui/parameter-field';
import { Segments } from '../../ui/segments';

function Note(): JSX.Element {
  if (!routeHeat.value) {
    const search = { name: 'rrt-astar', parameters: {} };
    return (
      <p class="note">
        This route is the same with every seed.{' '}
        <button
          type="button"
          class="link"
          onClick={() => edit((scene) => withSearch(scene, routeHeatSlot.value, search))}
        >
          Use RRT instead
        </button>
      </p>
    );
  }
  const { heat, error } = routeHeat.value;
  if (error) return <p class="fault">The heat map could not be made: {error}.</p>;
  return (
    <p class="note" aria-busy={heat?.runs !== current().scene.explore.runs}>
      {formatCount(heat?.found ?? 0)} of {counted(heat?.runs ?? 0, 'run')} found a route. The deeper
      the pink, the more of them pass there.
    </p>
  );
}

/** Ghosts would hide the heat map, so they go when it comes. */
function chooseHeat(heat: ExploreSettings['heat']): void {
  edit((scene) => withExplore(scene, heat === 'none' ? { heat } : { heat, ghosts: 'none' }));
}

export function HeatPanel(): JSX.Element {
  const { explore, routes } = current().scene;
  return (
    <Panel heading="Heat map of routes">
      <Segments
        label="Heat map of routes"
        choices={{ none: 'Off', a: 'Route A', b: 'Route B' }}
        value={explore.heat}
        onChange={chooseHeat}
      />
      {routes[routeHeatSlot.value] && <Note />}
      {routeHeat.value && (
        <NumberField
          parameter={parameterNamed('runs')}
          value={explore.runs}
          onChange={(runs) => editInGesture((scene) => withExplore(scene, { runs }))}
        />
      )}
    </Panel>
  );
}
