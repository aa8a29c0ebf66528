import type { JSX } from 'preact';
import { counted } from '../../base/format';
import { catalog, parameterNamed, physicsLabel, physicsName } from '../../engine/catalog';
import type { Experiment, ParameterValue } from '../../engine/types';
import { current } from '../../scene/store';
import { CheckedSelect, LabelledSelect } from '../../ui/checked-select';
import { FilePicker } from '../../ui/file-picker';
import { Fold } from '../../ui/fold';
import { LabelledOptions, Options } from '../../ui/options';
import { Panel } from '../../ui/panel';
import { ParameterField } from '../../ui/parameter-field';
import { VglcCredit } from '../../ui/vglc-credit';
import { changeExperiment, chooseBuiltIn, currentExperiment } from './definition';
import { JsonEditor } from './json-editor';
import { vglcMario } from './levels';

const builtInLabels: Record<string, string> = {
  thesis: 'Bishop: the comparison',
  nom: 'Bishop: the NOM sweep',
  acm: 'Bishop: the ACM sweep',
  cam: 'Bishop: the CAM sweep',
  pcam: 'Bishop: the PCAM sweep',
  tremblay: 'Tremblay: A*, MCTS and RRT',
  textbook: 'Textbook: nodes, memory and cost',
  weights: 'Textbook: the weight of h',
};

export function ExperimentPanel(): JSX.Element {
  const { name, about } = currentExperiment();
  return (
    <Panel heading="Experiment" manual="papers/experiments">
      <select
        aria-label="Experiment"
        value={name}
        onChange={({ currentTarget }) => chooseBuiltIn(currentTarget.value)}
      >
        {!Object.hasOwn(builtInLabels, name) && (
          <option value={name} disabled>
            {name}
          </option>
        )}
        <LabelledOptions of={builtInLabels} />
      </select>
      <p class="note">{about}</p>
    </Panel>
  );
}

export function LevelsPanel({ onFiles }: { onFiles: (files: File[]) => void }): JSX.Element {
  const { levels } = currentExperiment();
  const { level } = current().scene;
  const sets: Record<string, Experiment['levels']> = { own: [], vglc: [vglcMario], open: [level] };
  const isVglc = `${levels}` === vglcMario;
  const shown = (levels.length === 0 && 'own') || (isVglc && 'vglc') || '';
  return (
    <Panel heading="Levels" manual="papers/experiments#the-file">
      <CheckedSelect
        aria-label="Levels"
        value={shown}
        onChoose={(value) => changeExperiment(() => ({ levels: sets[value] }))}
      >
        {shown === '' && (
          <option value="" disabled>
            {counted(levels.length, 'chosen level')}
          </option>
        )}
        <option value="own">Leeway's levels</option>
        <option value="vglc">VGLC Mario (downloads)</option>
        <option value="open">Only {level.name}</option>
      </CheckedSelect>
      {isVglc && (
        <p class="note">
          <VglcCredit />
        </p>
      )}
      <FilePicker onPick={onFiles} />
      <PhysicsField />
    </Panel>
  );
}

function PhysicsField(): JSX.Element {
  const { physics } = currentExperiment();
  const choose = (name: string) => changeExperiment(() => ({ physics: name || null }));
  return (
    <LabelledSelect
      label="Physics"
      class="field"
      value={physics ? physicsName(physics) : ''}
      onChoose={choose}
    >
      {physics && typeof physics !== 'string' && (
        <option value={physics.name}>{physicsLabel(physics)}</option>
      )}
      <option value="">Each level's own</option>
      <Options of={catalog().physics} />
    </LabelledSelect>
  );
}

type PlainKey = 'iterations' | 'measure' | 'budget' | 'timing_error' | 'seed';

function PlainField({ name }: { name: PlainKey }): JSX.Element {
  return (
    <ParameterField
      parameter={parameterNamed(name, name === 'iterations' ? 'experiment' : undefined)}
      value={currentExperiment()[name]}
      onChange={(value) => changeExperiment(() => ({ [name]: value }))}
    />
  );
}

function PairField({ name }: { name: 'draw' | 'min_tiles' | 'max_tiles' }): JSX.Element {
  const change = (value: ParameterValue) =>
    changeExperiment(({ pairs }) => ({
      pairs: { ...pairs, [name]: value, ...(name === 'draw' && { discard: value === 'random' }) },
    }));
  return (
    <ParameterField
      parameter={parameterNamed(name, 'experiment')}
      value={currentExperiment().pairs[name]}
      onChange={change}
    />
  );
}

export function PairsPanel({ onFile }: { onFile: (file: File) => void }): JSX.Element {
  return (
    <Panel heading="Pairs" manual="papers/experiments#the-file">
      <PlainField name="iterations" />
      <details class="long-numbers">
        <summary>Distance, budget and seed</summary>
        <PairField name="draw" />
        {currentExperiment().pairs.draw === 'random' && (
          <>
            <PairField name="min_tiles" />
            <PairField name="max_tiles" />
          </>
        )}
        <PlainField name="measure" />
        <PlainField name="budget" />
        <PlainField name="timing_error" />
        <PlainField name="seed" />
      </details>
      <Fold summary="Edit as JSON, or open a file">
        <JsonEditor onFile={onFile} />
      </Fold>
    </Panel>
  );
}
