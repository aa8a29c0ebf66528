import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';

interface FoldProps {
  summary: string;
  /** For a fold that should stay open from one tab to another. */
  isOpen?: Signal<boolean>;
  children: ComponentChildren;
}

/** Renders its content only while it is open. */
export function Fold(props: FoldProps): JSX.Element {
  const ownState = useSignal(false);
  const isOpen = props.isOpen ?? ownState;
  return (
    <details
      open={isOpen.value}
      onToggle={({ currentTarget }) => {
        isOpen.value = currentTarget.open;
      }}
    >
      <summary>{props.summary}</summary>
      {isOpen.value && props.children}
    </details>
  );
}
