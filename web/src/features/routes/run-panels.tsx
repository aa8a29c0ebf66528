// The settings that every route shares.

import type { JSX } from 'preact';
import { formatMs } from '../../base/format';
import { catalog, parameterNamed } from '../../engine/catalog';
import { withBudget, withSeed, withTimingError } from '../../scene/edits';
import { slideTimingError } from '../../scene/sliding';
import { current, edit, editInGesture, endGesture } from '../../scene/store';
import { Panel } from '../../ui/panel';
import { NumberField } from '../../ui/parameter-field';

/** The slider's end, in ms. A link may ask for more. */
const sliderMaxMs = 80;

export function PlayerPanel(): JSX.Element {
  const timingError = current().scene.timing_error;
  const { label, help } = parameterNamed('timing_error');
  const max = Math.max(sliderMaxMs, timingError);
  return (
    <Panel heading="Player" manual="difficulty">
      <p class="slider-label" title={help}>
        <label for="timing-error">{label}</label> <b>{formatMs(timingError)}</b>
      </p>
      <input
        id="timing-error"
        type="range"
        max={max}
        value={timingError}
        aria-valuetext={formatMs(timingError)}
        onInput={({ currentTarget }) => slideTimingError(currentTarget.valueAsNumber)}
        onChange={endGesture}
      />
      <div class="slider-marks">
        {catalog().skills.map((skill) => (
          <button
            key={skill.name}
            type="button"
            title={formatMs(skill.timing_error)}
            aria-pressed={timingError === skill.timing_error}
            style={{ '--share': skill.timing_error / sliderMaxMs }}
            onClick={() => edit((scene) => withTimingError(scene, skill.timing_error))}
          >
            {skill.name}
          </button>
        ))}
      </div>
    </Panel>
  );
}

export function RunPanel(): JSX.Element {
  const { seed, budget } = current().scene;
  return (
    <details class="panel long-numbers">
      <summary>Seed and budget</summary>
      <NumberField
        parameter={parameterNamed('seed')}
        value={seed}
        onChange={(value) => editInGesture((scene) => withSeed(scene, value))}
      />
      <NumberField
        parameter={parameterNamed('budget')}
        value={budget}
        onChange={(value) => editInGesture((scene) => withBudget(scene, value))}
      />
    </details>
  );
}
