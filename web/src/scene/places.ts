// The start and the goal as people type them: "2,12", or just a column for a finish line.

import type { Goal } from '../engine/types';
import type { Grid } from './grid';

export function placeText({ col, row }: Goal): string {
  return row === null ? `${col}` : `${col},${row}`;
}

/** Returns the place, or a sentence that says what is wrong with it. */
export function readPlace(text: string, grid: Grid): Goal | string {
  const match = /^\s*(-?\d+)(?:[\s,]+(-?\d+))?\s*$/.exec(text);
  if (!match) return 'Give a column and a row, as in 2,12.';
  const place = { col: Number(match[1]), row: match[2] === undefined ? null : Number(match[2]) };
  const cell = { col: place.col, row: place.row ?? 0 };
  if (!grid.contains(cell)) {
    return `The level has columns 0 to ${grid.width - 1} and rows 0 to ${grid.height - 1}.`;
  }
  if (place.row !== null && grid.isSolid(cell)) return `${placeText(place)} is a solid tile.`;
  return place;
}
