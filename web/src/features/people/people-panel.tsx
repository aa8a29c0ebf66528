import type { JSX } from 'preact';
import { counted, formatPercent } from '../../base/format';
import { catalog } from '../../engine/catalog';
import type { SearchChoice } from '../../engine/types';
import { heatWeightOf, withPresetRoute, withSearch } from '../../scene/edits';
import { hasDrawnPath, heatedSlot, playHeat } from '../../scene/play-heat';
import { listedRoutes } from '../../scene/routes';
import { current, edit, editInGesture } from '../../scene/store';
import { Panel } from '../../ui/panel';
import { RouteName } from '../../ui/route-name';
import { Segments } from '../../ui/segments';
import { SourceList, usualStyle } from './source-list';
import { addSimulatedPlays, gathering } from './sources';
import { WeightSlider } from './weight-slider';

function Weighting({ slot, search }: { slot: number; search: SearchChoice }): JSX.Element {
  const heat_weight = heatWeightOf(search);
  const weigh = (weight: number) => {
    const parameters = { ...search.parameters, heat_weight: weight };
    editInGesture((scene) => withSearch(scene, slot, { ...search, parameters }));
  };
  return (
    <>
      <WeightSlider value={heat_weight} onChange={weigh} />
      {(search.name === 'people' || search.name === 'calm') && (
        <Segments
          label="Modifiers"
          choices={{ people: 'Heat alone', calm: 'With COMB2' }}
          value={search.name}
          onChange={(name) =>
            edit((scene) => withSearch(scene, slot, { name, parameters: { heat_weight } }))
          }
        />
      )}
    </>
  );
}

function Similarities({ values }: { values: number[] }): JSX.Element {
  return (
    <dl class="similarities" aria-label="Similarity to the plays">
      {listedRoutes.value.map(({ slot, label, route }) => (
        <div key={slot}>
          <dt>
            <RouteName slot={slot} label={label} />
          </dt>
          <dd>{route.inputs ? formatPercent(values[slot] ?? 0) : '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

export function PeopleHeadline(): JSX.Element {
  const heat = playHeat.value;
  const follower = listedRoutes.value[heatedSlot.value];
  if (!heat) return <>Add plays of this level, and a new route goes the way that they went.</>;
  return (
    <>
      The pink shows where {counted(heat.plays, heat.simulated ? 'simulated play' : 'play')} went.{' '}
      {follower && (
        <>
          The heat weight says how closely <RouteName slot={follower.slot} label={follower.label} />{' '}
          follows them.
        </>
      )}
    </>
  );
}

/** Over the picture, until there is a heat map. */
export function PeoplePrompt(): JSX.Element | null {
  if (current().scene.heat_map || playHeat.value || gathering.state.value) return null;
  const style = usualStyle();
  return (
    <div class="prompt">
      <button type="button" class="primary" onClick={() => addSimulatedPlays(style, false)}>
        Try a simulated {style}
      </button>
    </div>
  );
}

export function PeoplePanel(): JSX.Element {
  const { routes, heat_map } = current().scene;
  const search = routes[heatedSlot.value]?.search;
  const addRoute = () => edit((scene) => withPresetRoute(scene, 'people', catalog().limits.routes));
  const hint = hasDrawnPath.value
    ? 'The path that this file draws can serve as a heat map. Or add plays:'
    : 'Add plays of this level, and a route follows their heat map.';
  return (
    <Panel heading="The way people go" manual="papers/heat-maps">
      {!heat_map && <p class="note">{hint}</p>}
      <SourceList />
      {search && <Weighting slot={heatedSlot.value} search={search} />}
      {!search && (heat_map || hasDrawnPath.value) && (
        <button type="button" onClick={addRoute}>
          Add a route that follows it
        </button>
      )}
      {playHeat.value && (
        <>
          <p class="note">How like the plays each route is:</p>
          <Similarities values={playHeat.value.similarities} />
        </>
      )}
    </Panel>
  );
}
