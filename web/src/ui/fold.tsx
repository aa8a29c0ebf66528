import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';

/** Renders its content only while it is open. */
export function Fold(props: { summary: string; children: ComponentChildren }): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <details
      onToggle={({ currentTarget }) => {
        isOpen.value = currentTarget.open;
      }}
    >
      <summary>{props.summary}</summary>
      {isOpen.value && props.children}
    </details>
  );
}
