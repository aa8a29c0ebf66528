// The lines above the tiles in Leeway's own format. Only the engine knows their syntax.

import { catalog } from '../engine/catalog';
import { askNow } from '../engine/immediate';
import type { LevelHeader, Mover } from '../engine/types';

export function readHeader(text = ''): LevelHeader {
  return askNow('read_header', { text });
}

export function writeHeader(header: Partial<LevelHeader> = {}): string {
  return askNow('write_header', header).text;
}

export function travelOf({ from, to }: Pick<Mover, 'from' | 'to'>): number {
  return Math.max(Math.abs(to.col - from.col), Math.abs(to.row - from.row));
}

/** The shortest round trip that the engine allows. */
export function leastSeconds(mover: Mover): number {
  const { mover_tiles_a_second, least_mover_seconds } = catalog().limits;
  const tenths = Math.ceil((20 * travelOf(mover)) / mover_tiles_a_second + 0.01);
  return Math.max(tenths / 10, least_mover_seconds);
}
