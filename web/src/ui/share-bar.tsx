import type { JSX } from 'preact';

/** A share from 0 to 1, to stand beside its figure. */
export function ShareBar({ share }: { share: number }): JSX.Element {
  return <span class="bar" style={{ '--share': share }} />;
}
