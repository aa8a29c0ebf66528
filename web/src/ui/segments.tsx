import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface SegmentsProps<Value extends string> {
  label: string;
  /** What each value is called. */
  choices: Record<Value, ComponentChildren>;
  value: NoInfer<Value>;
  onChange: (value: Value) => void;
}

/** A row of radio buttons. */
export function Segments<Value extends string>(props: SegmentsProps<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={props.label} title={props.label}>
      {(Object.keys(props.choices) as Value[]).map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          {props.choices[value]}
        </label>
      ))}
    </div>
  );
}
