// The settings that every route shares.

import type { JSX } from 'preact';
import { parameterNamed } from '../engine/catalog';
import { withBudget } from '../scene/edits';
import { current, edit, editInGesture, endGesture } from '../scene/store';
import { formatMs } from '../ui/format';
import { Panel } from '../ui/panel';
import { NumberField } from '../ui/parameter-field';

/** The slider's end, in ms. A link may ask for more. */
const sliderMaxMs = 80;
const skills = [
  { label: 'expert', timingErrorMs: 17 },
  { label: 'regular', timingErrorMs: 33 },
  { label: 'novice', timingErrorMs: 60 },
];

export function PlayerPanel(): JSX.Element {
  const timingError = current().scene.timing_error;
  const { label, help } = parameterNamed('timing_error');
  const max = Math.max(sliderMaxMs, timingError);
  return (
    <Panel heading="Player">
      <p class="slider-label" title={help}>
        <label for="timing-error">{label}</label> <b>{formatMs(timingError)}</b>
      </p>
      <input
        id="timing-error"
        type="range"
        max={max}
        value={timingError}
        aria-valuetext={formatMs(timingError)}
        onInput={({ currentTarget }) =>
          editInGesture((scene) => ({ ...scene, timing_error: currentTarget.valueAsNumber }))
        }
        onChange={endGesture}
      />
      <div class="slider-marks">
        {skills.map((skill) => (
          <button
            key={skill.label}
            type="button"
            title={formatMs(skill.timingErrorMs)}
            aria-pressed={timingError === skill.timingErrorMs}
            style={{ '--share': skill.timingErrorMs / sliderMaxMs }}
            onClick={() => edit((scene) => ({ ...scene, timing_error: skill.timingErrorMs }))}
          >
            {skill.label}
          </button>
        ))}
      </div>
    </Panel>
  );
}

export function RunPanel(): JSX.Element {
  const { seed, budget } = current().scene;
  return (
    <details class="panel">
      <summary>Seed and budget</summary>
      <NumberField
        parameter={parameterNamed('seed')}
        value={seed}
        onChange={(value) => editInGesture((scene) => ({ ...scene, seed: value }))}
      />
      <NumberField
        parameter={parameterNamed('budget')}
        value={budget}
        onChange={(value) => editInGesture((scene) => withBudget(scene, value))}
      />
    </details>
  );
}
