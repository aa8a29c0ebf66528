// The cells that each tool covers.

import type { Cell } from '../../engine/types';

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

export function cellsInBox(a: Cell, b: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let row = Math.min(a.row, b.row); row <= Math.max(a.row, b.row); row++) {
    for (let col = Math.min(a.col, b.col); col <= Math.max(a.col, b.col); col++) {
      cells.push({ col, row });
    }
  }
  return cells;
}

/** Those with the same character that are joined to a cell by their sides. */
export function cellsJoinedTo(rows: readonly string[], seed: Cell): Cell[] {
  const left: (string | undefined)[][] = rows.map((row) => [...row]);
  const character = left[seed.row]?.[seed.col];
  const cells: Cell[] = [];
  const enter = (col: number, row: number) => {
    const line = left[row];
    if (character === undefined || line?.[col] !== character) return;
    line[col] = undefined;
    cells.push({ col, row });
  };
  enter(seed.col, seed.row);
  // The list grows as it is walked.
  for (const { col, row } of cells) {
    enter(col - 1, row);
    enter(col + 1, row);
    enter(col, row - 1);
    enter(col, row + 1);
  }
  return cells;
}
