import type { Cell, Goal, Inspection } from '../engine/types';

/** The lowest tile number that is solid; see src/level/tile.hpp. */
const firstSolidTile = 3;

/** The level's cells, for placing the start and the goal. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly tiles: string;

  constructor({ width, height, tiles }: Pick<Inspection, 'width' | 'height' | 'tiles'>) {
    this.width = width;
    this.height = height;
    this.tiles = tiles;
  }

  contains({ col, row }: Cell): boolean {
    return col >= 0 && col < this.width && row >= 0 && row < this.height;
  }

  isSolid(cell: Cell): boolean {
    return (
      this.contains(cell) && Number(this.tiles[cell.row * this.width + cell.col]) >= firstSolidTile
    );
  }

  isFree(cell: Cell): boolean {
    return this.contains(cell) && !this.isSolid(cell);
  }

  /** The first free cell from this one on in a direction, this one included. */
  firstFree(from: Cell, right: number, down: number): Cell | undefined {
    let cell = from;
    while (this.isSolid(cell)) cell = { col: cell.col + right, row: cell.row + down };
    return this.contains(cell) ? cell : undefined;
  }

  /** Where something let go at this cell comes to rest. Over a pit it stays in the air. */
  restingPlace({ col, row }: Cell): Cell | undefined {
    const inside = {
      col: Math.min(Math.max(col, 0), this.width - 1),
      row: Math.min(Math.max(row, 0), this.height - 1),
    };
    const free = this.firstFree(inside, 0, -1) ?? this.firstFree(inside, 0, 1);
    if (!free) return undefined;
    for (let below = free.row + 1; below < this.height; below++) {
      if (this.isSolid({ col: free.col, row: below })) return { col: free.col, row: below - 1 };
    }
    return free;
  }

  /** One step of an arrow key. Sideways into a wall, it climbs onto it; otherwise it passes through. */
  step(from: Cell, right: number, down: number): Cell | undefined {
    const next = { col: from.col + right, row: from.row + down };
    const onTop = right === 0 ? undefined : this.firstFree(next, 0, -1);
    return onTop ?? this.firstFree(next, right, down);
  }

  /** Where the flag stands: in the goal tile, or on a finish line's lowest floor. */
  flagCell({ col, row }: Goal): Cell {
    if (row !== null) return { col, row };
    for (let floor = this.height - 1; floor > 0; floor--) {
      const cell = { col, row: floor - 1 };
      if (this.isSolid({ col, row: floor }) && this.isFree(cell)) return cell;
    }
    return { col, row: Math.floor(this.height / 2) };
  }
}
