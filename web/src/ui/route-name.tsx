import type { JSX } from 'preact';

/** By slot, as src/view/route_drawing.cpp draws the routes. */
const dashes = ['5 5.5', 'none', '0 5', '11 6'];

export function Swatch({ slot }: { slot: number }): JSX.Element {
  return (
    <svg class={`swatch slot-${slot}`} viewBox="0 0 30 4" aria-hidden="true">
      <path d="M2 2h26" stroke-dasharray={dashes[slot]} />
    </svg>
  );
}

export function RouteName({ slot, label }: { slot: number; label: string }): JSX.Element {
  return <bdi class={`route-name slot-${slot}`}>{label}</bdi>;
}
