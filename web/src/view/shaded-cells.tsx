import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { transformOf } from './camera';
import { camera } from './framing';

/** Cells of one shade share a path, which keeps a whole level cheap to pan. */
const shades = 16;

interface Props {
  label: string;
  heat: { cell_tiles: number; cells: [col: number, row: number, value: number][] };
  /** From a cell's value to a depth from 0 to 1. It must depend on nothing but `heat`. */
  depthOf: (value: number) => number;
  /** The routes lie underneath, and must show through. */
  deepestOpacity: number;
}

function pathsOf({ heat, depthOf, deepestOpacity }: Props): JSX.Element[] {
  const byShade = Map.groupBy(heat.cells, ([, , value]) => Math.ceil(shades * depthOf(value)));
  return [...byShade].map(([shade, members]) => (
    <path
      key={shade}
      opacity={(deepestOpacity * shade) / shades}
      d={members.map(([col, row]) => `M${col} ${row}h1v1h-1z`).join('')}
    />
  ));
}

/** A heat map over the level. */
export function ShadedCells(props: Props): JSX.Element {
  const paths = useMemo(() => pathsOf(props), [props.heat, props.deepestOpacity]);
  return (
    <svg class="heat-map" role="img" aria-label={props.label}>
      <g
        shape-rendering="crispEdges"
        transform={`${transformOf(camera.value)} scale(${props.heat.cell_tiles})`}
      >
        {paths}
      </g>
    </svg>
  );
}
