// The lines above the tiles in Leeway's own format, as the engine writes them.

import { catalog } from '../engine/catalog';
import type { Cell } from '../engine/types';

export interface Mover {
  kind: 'platform' | 'hazard';
  from: Cell;
  to: Cell;
  width: number;
  seconds: number;
}

export interface Header {
  /** Every line that is no mover, in order. */
  lines: string[];
  movers: Mover[];
}

const moverLine = /^(platform|hazard): from=(\d+),(\d+) to=(\d+),(\d+) width=(\d+) seconds=(\S+)$/;

export function readHeader(text: string): Header {
  const header: Header = { lines: [], movers: [] };
  for (const line of text.split('\n').filter(Boolean)) {
    const [, kind, ...fields] = moverLine.exec(line) ?? [];
    const [fromCol = 0, fromRow = 0, col = 0, row = 0, width = 1, seconds = 1] = fields.map(Number);
    if (kind === 'platform' || kind === 'hazard') {
      const from = { col: fromCol, row: fromRow };
      header.movers.push({ kind, from, to: { col, row }, width, seconds });
    } else {
      header.lines.push(line);
    }
  }
  return header;
}

export function writeHeader({ lines, movers }: Header): string {
  const moverLines = movers.map(
    ({ kind, from, to, width, seconds }) =>
      `${kind}: from=${from.col},${from.row} to=${to.col},${to.row} width=${width} seconds=${seconds}`,
  );
  return [...lines, ...moverLines].map((line) => `${line}\n`).join('');
}

/** Without a value, the setting is taken out. */
export function withSetting(header: Header, key: string, value?: string): Header {
  const [opening = '', ...others] = header.lines.filter((line) => !line.startsWith(`${key}:`));
  return { ...header, lines: [opening, ...(value ? [`${key}: ${value}`] : []), ...others] };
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
