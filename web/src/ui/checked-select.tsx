import { useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { notice } from '../scene/notice';

interface Props {
  value: string | number;
  onChoose: (value: string) => void;
  id?: string;
  'aria-label'?: string;
  'aria-describedby'?: string;
  children: ComponentChildren;
}

/** A list whose choice the engine may refuse. It then goes back to the value that still holds. */
export function CheckedSelect({ onChoose, ...props }: Props): JSX.Element {
  const list = useRef<HTMLSelectElement>(null);
  const held = useRef(props.value);
  held.current = props.value;
  useSignalEffect(() => {
    if (notice.value?.kind === 'error' && list.current) list.current.value = `${held.current}`;
  });
  return (
    <select {...props} ref={list} onChange={({ currentTarget }) => onChoose(currentTarget.value)} />
  );
}

export function LabelledSelect({
  label,
  class: look,
  ...props
}: Props & { label: string; class: string }): JSX.Element {
  const id = useId();
  return (
    <label class={look} for={id}>
      {label}
      <CheckedSelect id={id} {...props} />
    </label>
  );
}
