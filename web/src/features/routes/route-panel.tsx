import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { counted } from '../../base/format';
import { catalog } from '../../engine/catalog';
import { ask } from '../../engine/engine';
import type { ParameterValue, SearchChoice, SearchDescription } from '../../engine/types';
import { courseOf, withSearch, withVisibility } from '../../scene/edits';
import { chooseFile } from '../../scene/files';
import { importReplay } from '../../scene/importing';
import { listedRoutes, slotLetter } from '../../scene/routes';
import { current, edit, editInGesture } from '../../scene/store';
import { Panel } from '../../ui/panel';
import { ParameterField } from '../../ui/parameter-field';
import { shortlists } from '../../ui/preset-groups';
import { PresetOptions } from '../../ui/preset-options';
import { Swatch } from '../../ui/route-name';
import { useAnswer } from '../../ui/use-answer';

interface Props {
  slot: number;
  search: SearchChoice;
}

/** They are about presses of buttons, which mean little on a grid. */
const modifierKeys = ['nom', 'acm', 'cam', 'cam_window', 'pcam', 'pcam_window', 'modifiers_on'];

/** The user's own heuristic has its own controls, and outlasts a change of preset. */
function isOwnHeuristic([key]: [string, ParameterValue]): boolean {
  return key === 'h' || key === 'painted_h';
}

function choosePreset(slot: number, { parameters }: SearchChoice, name: string): void {
  const kept = Object.fromEntries(Object.entries(parameters).filter(isOwnHeuristic));
  edit((scene) => withSearch(scene, slot, { name, parameters: kept }));
}

function useDescription(search: SearchChoice): SearchDescription | undefined {
  const course = courseOf(current().scene);
  return useAnswer(
    (signal) => ask('describe_search', { ...course, search }, { signal }),
    [JSON.stringify([search, course.physics]), course.level],
  );
}

function Parameters({ slot, search, unused }: Props & { unused: string[] }): JSX.Element {
  const presetValues = useDescription({ name: search.name, parameters: {} })?.parameters;
  const changes = Object.entries(search.parameters).filter((one) => !isOwnHeuristic(one)).length;
  const isHidden = (key: string) =>
    unused.includes(key) ||
    (current().level.grid.isTopDown && modifierKeys.includes(key) && !(key in search.parameters));

  const change = (key: string, value: ParameterValue) => {
    const parameters = { ...search.parameters, [key]: value };
    if (value === presetValues?.[key]) delete parameters[key];
    editInGesture((scene) => withSearch(scene, slot, { name: search.name, parameters }));
  };

  return (
    <details>
      <summary>Parameters{changes > 0 && ` (${counted(changes, 'change')})`}</summary>
      {catalog().parameters.search.map((parameter) => {
        const value = search.parameters[parameter.key] ?? presetValues?.[parameter.key];
        if (value === undefined || isHidden(parameter.key)) return null;
        return (
          <ParameterField
            key={parameter.key}
            parameter={parameter}
            value={value}
            onChange={(next) => change(parameter.key, next)}
          />
        );
      })}
      {changes > 0 && (
        <button type="button" onClick={() => choosePreset(slot, search, search.name)}>
          Back to the preset
        </button>
      )}
    </details>
  );
}

/** In Learn: whether the search is sure to find the best route, and whether it may change. */
function Promises(props: { description: SearchDescription; isOwn: boolean }): JSX.Element {
  const { optimal, optimal_reason } = props.description;
  return (
    <p class="note">
      <b>This search is {optimal ? 'optimal' : 'not always optimal'}.</b> {optimal_reason}
      {props.isOwn && ' It may improve in later versions, so for a slide pick a textbook search.'}
    </p>
  );
}

function RoutePanel({ slot, search }: Props): JSX.Element {
  const { presets } = catalog();
  const { tab, routes, goal } = current().scene;
  const listed = presets.find(({ name }) => name === search.name);
  const description = useDescription(search);
  const listsAll = useSignal(false);
  const title = `${tab === 'learn' ? 'Search' : 'Route'} ${slotLetter(slot)}`;
  const heading = (
    <>
      {title} <Swatch slot={slot} />
    </>
  );
  return (
    <Panel heading={heading} manual="page#choosing-searches">
      <div class="search-picker">
        <select
          aria-label={title}
          title={listed?.help}
          value={search.name}
          onChange={({ currentTarget }) => choosePreset(slot, search, currentTarget.value)}
        >
          {!listed && <option>{search.name}</option>}
          <PresetOptions
            shortlist={tab === 'learn' ? shortlists.learn : shortlists.explore}
            isWhole={listsAll.value}
            course={{ isGrid: current().level.grid.isTopDown, collectsCoins: goal.coins === true }}
            chosen={search.name}
          />
        </select>
        <button
          type="button"
          aria-label={`More searches for ${title}`}
          title="Also list the textbook's other searches and the papers' presets"
          aria-pressed={listsAll.value}
          onClick={() => {
            listsAll.value = !listsAll.value;
          }}
        >
          More
        </button>
        {tab === 'learn' && (
          <label class="flag">
            <input
              type="checkbox"
              checked={routes[slot]?.visible}
              onChange={({ currentTarget }) =>
                edit((scene) => withVisibility(scene, slot, currentTarget.checked))
              }
            />
            Show
          </label>
        )}
      </div>
      {tab === 'learn' && description && (
        <Promises description={description} isOwn={listed?.group === 'own'} />
      )}
      <Parameters slot={slot} search={search} unused={description?.unused ?? []} />
    </Panel>
  );
}

export function RoutePanels(): JSX.Element {
  return (
    <>
      {listedRoutes.value.map(
        ({ slot, route }) =>
          route.search && <RoutePanel key={slot} slot={slot} search={route.search} />,
      )}
    </>
  );
}

export function ReplayImport(): JSX.Element {
  return (
    <div class="panel">
      <button type="button" onClick={() => chooseFile(importReplay)}>
        Import a replay…
      </button>
    </div>
  );
}
