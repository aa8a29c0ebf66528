import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Heat } from '../engine/types';
import { camera } from '../view/framing';
import { survey } from './survey';

/** Cells of one shade share a path, which keeps a whole level cheap to pan. */
const shades = 16;
/** The routes lie underneath, and must show through. */
const deepestOpacity = 0.7;

function pathsOf({ cells, found }: Heat): JSX.Element[] {
  // The square root lets a way that few routes take still show.
  const byShade = Map.groupBy(cells, ([, , routes]) =>
    Math.ceil(shades * Math.sqrt(routes / found)),
  );
  return [...byShade].map(([shade, members]) => (
    <path
      key={shade}
      opacity={(deepestOpacity * shade) / shades}
      d={members.map(([col, row]) => `M${col} ${row}h1v1h-1z`).join('')}
    />
  ));
}

export function HeatMap(): JSX.Element | null {
  const heat = survey.value?.heat;
  const paths = useMemo(() => heat && pathsOf(heat), [heat]);
  if (!heat) return null;
  const { x, y, scale } = camera.value;
  return (
    <svg class="heat-map" role="img" aria-label="Heat map of routes">
      <g
        shape-rendering="crispEdges"
        transform={`scale(${scale}) translate(${-x} ${-y}) scale(${heat.cell_tiles})`}
      >
        {paths}
      </g>
    </svg>
  );
}
