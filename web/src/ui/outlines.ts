// A level's text as the outlines of an SVG, in tiles.

import { tileNumbered, tilesByCharacter } from '../engine/catalog';
import type { Cell, LevelText, Tile } from '../engine/types';

/** Each gives the outline of a run of cells, from its top left corner. */
export const shapes = {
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
export type Shape = keyof typeof shapes;

const shapesOfTiles: Partial<Record<Tile, Shape>> = {
  coin: 'pickup',
  one_way: 'one-way',
  spikes: 'deadly',
  ladder: 'climbable',
  spring: 'spring',
};
const ownMarks: Record<string, Shape> = { M: 'start', $: 'goal', F: 'goal', g: 'enemy' };

function shapeOf(
  character: string,
  number: number | undefined,
  dialect: string,
): Shape | undefined {
  const mark = dialect === 'leeway' ? ownMarks[character] : undefined;
  const tile = tileNumbered(number);
  return mark ?? (tile && shapesOfTiles[tile.name]) ?? (tile?.solid ? 'solid' : undefined);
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

export function outlinesOf({ text, dialect }: LevelText): [Shape, string][] {
  const legend = tilesByCharacter(dialect);
  const outlines = new Map<Shape, string>();
  for (const { col, row, character, run } of runsIn(text)) {
    const shape = shapeOf(character, legend.get(character), dialect);
    if (shape)
      outlines.set(shape, `${outlines.get(shape) ?? ''}M${col} ${row}${shapes[shape](run)}`);
  }
  return [...outlines];
}

export function sizeOf({ text }: LevelText): { width: number; height: number } {
  return {
    width: [...text.slice(0, text.indexOf('\n'))].length,
    height: text.split('\n').length - 1,
  };
}
