// Painting a top-down map.

import { computed, signal } from '@preact/signals';
import { showsSettings } from '../app/mode';
import { catalog } from '../engine/catalog';
import type { Cell, Scene } from '../engine/types';
import { withLevelText } from '../scene/edits';
import { tiles } from '../scene/grid';
import { current, opened, repaint } from '../scene/store';

const brushTiles = { floor: tiles.air, wall: tiles.ground, mud: tiles.mud, water: tiles.water };
export type Brush = keyof typeof brushTiles;

export const chosenBrush = signal<Brush | 'none'>('none');

export const brush = computed(() =>
  opened.value?.level.grid.isTopDown && showsSettings.value && chosenBrush.value !== 'none'
    ? chosenBrush.value
    : undefined,
);

/** Every cell from one to another, so that a quick stroke leaves no gaps. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const count = Math.max(Math.abs(to.col - from.col), Math.abs(to.row - from.row));
  return Array.from({ length: count + 1 }, (_, nth) => {
    const share = nth / Math.max(count, 1);
    return {
      col: Math.round(from.col + share * (to.col - from.col)),
      row: Math.round(from.row + share * (to.row - from.row)),
    };
  });
}

function isEndpoint({ start, goal }: Scene, cell: Cell): boolean {
  return [start, goal].some(({ col, row }) => col === cell.col && row === cell.row);
}

/** One step of a stroke. The start and the goal are never walled in. */
export function paint(cells: Cell[]): void {
  if (!brush.value) return;
  const { scene, level } = current();
  const tile = brushTiles[brush.value];
  const legend = catalog().dialects.find(({ name }) => name === scene.level.dialect)?.legend;
  const character = legend?.find((entry) => entry.tile === tile)?.character;
  const changed = cells.filter(
    (cell) =>
      level.grid.contains(cell) &&
      level.grid.tileAt(cell) !== tile &&
      !(tile === tiles.ground && isEndpoint(scene, cell)),
  );
  if (!character || changed.length === 0) return;

  const rows = scene.level.text.split('\n');
  for (const { col, row } of changed) {
    // The engine counts characters, and a stray one may take two UTF-16 units.
    rows[row] = [...(rows[row] ?? '')].with(col, character).join('');
  }
  repaint(level.grid.painted(changed, tile), (before) => withLevelText(before, rows.join('\n')));
}
