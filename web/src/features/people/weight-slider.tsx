import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { parameterNamed } from '../../engine/catalog';
import { endGesture } from '../../scene/store';

interface Props {
  /** In percent. */
  value: number;
  onChange: (value: number) => void;
}

export function WeightSlider({ value, onChange }: Props): JSX.Element {
  const id = useId();
  const { label, help, max } = parameterNamed('heat_weight', 'search');
  return (
    <>
      <p class="slider-label" title={help}>
        <label for={id}>{label}</label> <b>{value}%</b>
      </p>
      <input
        id={id}
        type="range"
        max={max}
        step={5}
        value={value}
        aria-valuetext={`${value}%`}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        onChange={endGesture}
      />
    </>
  );
}
