// A small, flat picture of a level, straight from its text.

import type { ComponentChildren, JSX, TargetedPointerEvent } from 'preact';
import { useMemo } from 'preact/hooks';
import { tilesByCharacter } from '../engine/catalog';
import type { Cell, LevelSource } from '../engine/types';
import { tiles } from '../scene/grid';
import { arrows } from './arrows';

/** Each gives the outline of a run of cells, from its top left corner. */
const shapes = {
  solid: (run: number) => `h${run}v1h${-run}z`,
  'one-way': (run: number) => `h${run}v.4h${-run}z`,
  climbable: (run: number) => 'm.2 0h.6v1h-.6zm.8 0'.repeat(run),
  deadly: (run: number) => `m0 1${'l.5 -.9l.5 .9'.repeat(run)}z`,
  spring: (run: number) => `h${run}v1h${-run}z`,
  pickup: (run: number) => `m.2 .5${'a.3 .3 0 1 0 0 -.01zm1 0'.repeat(run)}`,
  enemy: (run: number) => 'm.5 0l.5 .5l-.5 .5l-.5 -.5zm.5 0'.repeat(run),
  start: () => 'm.1 0h.8v1h-.8z',
  goal: () => 'm.15 1v-1.5l.85 .4l-.7 .35v.75z',
};
type Shape = keyof typeof shapes;

const shapesOfTiles: Record<number, Shape> = {
  [tiles.coin]: 'pickup',
  [tiles.oneWay]: 'one-way',
  [tiles.spikes]: 'deadly',
  [tiles.ladder]: 'climbable',
  [tiles.spring]: 'spring',
};
const ownMarks: Record<string, Shape> = { M: 'start', $: 'goal', F: 'goal', g: 'enemy' };

function shapeOf(character: string, tile = tiles.air, dialect = ''): Shape | undefined {
  const mark = dialect === 'leeway' ? ownMarks[character] : undefined;
  return mark ?? shapesOfTiles[tile] ?? (tile >= tiles.ground ? 'solid' : undefined);
}

/** Each run of one character in a text of rows. */
function* runsIn(text: string): Generator<Cell & { character: string; run: number }> {
  for (const [row, line] of text.split('\n').entries()) {
    for (const { 0: run, 1: character = '', index } of line.matchAll(/(.)\1*/g)) {
      yield { col: index, row, character, run: run.length };
    }
  }
}

/** The outline of the cells that hold # in a text of rows. */
export function outlineOf(text: string): string {
  return [...runsIn(text)]
    .filter(({ character }) => character === '#')
    .map(({ col, row, run }) => `M${col} ${row}${shapes.solid(run)}`)
    .join('');
}

function outlinesOf({ text, dialect }: LevelSource): [Shape, string][] {
  const legend = tilesByCharacter(dialect);
  const outlines = new Map<Shape, string>();
  for (const { col, row, character, run } of runsIn(text)) {
    const shape = shapeOf(character, legend.get(character), dialect);
    if (shape)
      outlines.set(shape, `${outlines.get(shape) ?? ''}M${col} ${row}${shapes[shape](run)}`);
  }
  return [...outlines];
}

export function sizeOf({ text }: LevelSource): { width: number; height: number } {
  return {
    width: [...text.slice(0, text.indexOf('\n'))].length,
    height: text.split('\n').length - 1,
  };
}

/** What stands for one meaning in a sketch. */
export function SketchKey({ shape }: { shape: string }): JSX.Element {
  const outline = shape in shapes ? shapes[shape as Shape](1) : '';
  return (
    <svg class="sketch sketch-key" viewBox="-.15 -.55 1.3 1.7" aria-hidden="true">
      <path class={shape} d={`M0 0${outline}`} />
    </svg>
  );
}

interface SketchProps {
  level: LevelSource;
  picked?: Cell;
  /** Lets the pointer and the arrow keys pick a tile. */
  onPick?: (cell: Cell) => void;
  /** Drawn over it, in tiles. */
  children?: ComponentChildren;
}

export function LevelSketch({ level, picked, onPick, children }: SketchProps): JSX.Element {
  const outlines = useMemo(() => outlinesOf(level), [level.text]);
  const { width, height } = sizeOf(level);
  const pick = ({ currentTarget, clientX, clientY }: TargetedPointerEvent<SVGSVGElement>) => {
    const toTiles = currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toTiles);
    onPick?.({ col: Math.floor(x), row: Math.floor(y) });
  };
  const move = (event: KeyboardEvent) => {
    const direction = arrows[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    const [right, down] = direction;
    const from = picked ?? { col: Math.floor(width / 2), row: Math.floor(height / 2) };
    onPick?.({
      col: Math.min(Math.max(from.col + right, 0), width - 1),
      row: Math.min(Math.max(from.row + down, 0), height - 1),
    });
  };
  return (
    <svg
      class="sketch"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`A level of ${width} by ${height} tiles`}
      {...(onPick && { tabindex: 0, onPointerUp: pick, onKeyDown: move })}
    >
      <rect width={width} height={height} />
      {outlines.map(([shape, outline]) => (
        <path key={shape} class={shape} d={outline} />
      ))}
      {children}
      {picked && <path class="picked" d={`M${picked.col} ${picked.row}h1v1h-1z`} />}
    </svg>
  );
}
