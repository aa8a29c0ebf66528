import type { JSX } from 'preact';
import { catalog } from '../engine/catalog';
import { ask } from '../engine/engine';
import type { ParameterValue, Search } from '../engine/types';
import { withSearch } from '../scene/edits';
import { importReplay } from '../scene/opening';
import { slotLetter } from '../scene/routes';
import { current, edit, editInGesture } from '../scene/store';
import { counted } from '../ui/format';
import { Panel } from '../ui/panel';
import { ParameterField } from '../ui/parameter-field';
import { Swatch } from '../ui/route-name';
import { useAnswer } from '../ui/use-answer';

interface Props {
  slot: number;
  search: Search;
}

function choosePreset(slot: number, name: string): void {
  edit((scene) => withSearch(scene, slot, { name, parameters: {} }));
}

function Parameters({ slot, search }: Props): JSX.Element {
  const { physics } = current().scene;
  const preset = { name: search.name, parameters: {} };
  const presetValues = useAnswer(
    (signal) => ask('describe_search', { search: preset, physics }, { signal }),
    [search.name, physics],
  )?.parameters;
  const changes = Object.keys(search.parameters).length;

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
        if (value === undefined) return null;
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
        <button type="button" onClick={() => choosePreset(slot, search.name)}>
          Back to the preset
        </button>
      )}
    </details>
  );
}

export function RoutePanel({ slot, search }: Props): JSX.Element {
  const { presets } = catalog();
  const listed = presets.find(({ name }) => name === search.name);
  const title = `Route ${slotLetter(slot)}`;
  const heading = (
    <>
      {title} <Swatch slot={slot} />
    </>
  );
  return (
    <Panel heading={heading}>
      <select
        aria-label={title}
        title={listed?.help}
        value={search.name}
        onChange={({ currentTarget }) => choosePreset(slot, currentTarget.value)}
      >
        {!listed && <option>{search.name}</option>}
        {presets.map(({ name, label, help }) => (
          <option key={name} value={name} title={help}>
            {label}
          </option>
        ))}
      </select>
      <Parameters slot={slot} search={search} />
    </Panel>
  );
}

/** The page keeps one file input, the level's, so this one exists only while it is in use. */
function chooseReplay(): void {
  const picker = document.createElement('input');
  picker.type = 'file';
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) importReplay(file);
  });
  picker.click();
}

export function ReplayImport(): JSX.Element {
  return (
    <div class="panel">
      <button type="button" onClick={chooseReplay}>
        Import a replay…
      </button>
    </div>
  );
}
