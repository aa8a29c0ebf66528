import type { JSX } from 'preact';
import { capitalised } from '../base/format';
import { current } from '../scene/store';

export function Unmodelled(): JSX.Element | null {
  const { warnings, unmodelled } = current().level;
  const remarks = unmodelled.filter((text) => !warnings.includes(text));
  if (remarks.length === 0) return null;
  return (
    <details>
      <summary>Not modelled ({remarks.length})</summary>
      <p class="note">{remarks.map((text) => `${capitalised(text)}. `)}</p>
    </details>
  );
}
