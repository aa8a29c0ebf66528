// A level while it is being edited, in Leeway's own dialect or the top-down one. Its rows hold no
// marks for the start and the goal; those are written in whenever it becomes text.

import type { Cell, Course, LevelSource } from '../../engine/types';
import { type Header, type Mover, readHeader, writeHeader } from '../../scene/level-header';

export interface Sheet extends Pick<Course, 'start' | 'goal'> {
  name: string;
  rows: readonly string[];
  /** Only a platformer level has one. */
  header?: Header;
  /** The count of scenes opened when it was taken from the page's scene. */
  opening?: number;
}

const alphabets = {
  side: { air: '-', start: 'M', goal: '$', finish: 'F', marks: /[M$F]/g },
  above: { air: '.', start: 'S', goal: 'G', finish: '.', marks: /[SG]/g },
};

function alphabetOf({ header }: Pick<Sheet, 'header'>): typeof alphabets.side {
  return header ? alphabets.side : alphabets.above;
}

export function airOf(sheet: Sheet): string {
  return alphabetOf(sheet).air;
}

export function isEditable({ dialect, legend }: LevelSource): boolean {
  return !legend && (dialect === 'leeway' || dialect === 'top-down');
}

/** The level must be editable. */
export function sheetOf({ level, start, goal }: Omit<Course, 'physics'>): Sheet {
  const header = level.header === undefined ? undefined : readHeader(level.header);
  const { marks, air } = alphabetOf({ header });
  const rows = level.text.replace(marks, air).split('\n').slice(0, -1);
  return { name: level.name, rows, header, start, goal };
}

/** The engine counts characters, and a stray one may take two UTF-16 units. */
export function widthOf({ rows }: Sheet): number {
  return [...(rows[0] ?? '')].length;
}

function characterAt({ rows }: Sheet, { col, row }: Cell): string | undefined {
  return [...(rows[row] ?? '')][col];
}

/** Returns the same sheet if nothing changes. Cells outside it are passed over. */
export function painted(sheet: Sheet, cells: readonly Cell[], character: string): Sheet {
  const rows = [...sheet.rows];
  for (const [row, inRow] of Map.groupBy(cells, (cell) => cell.row)) {
    const line = [...(rows[row] ?? '')];
    for (const { col } of inRow) if (line[col] !== undefined) line[col] = character;
    if (line.length > 0) rows[row] = line.join('');
  }
  return rows.every((line, row) => line === sheet.rows[row]) ? sheet : { ...sheet, rows };
}

export function withMovers(sheet: Sheet, movers: Mover[]): Sheet {
  return sheet.header ? { ...sheet, header: { ...sheet.header, movers } } : sheet;
}

/** A mark needs a tile of air. A finish line takes the lowest in its column that has no air beneath. */
function marked(sheet: Sheet): Sheet {
  const { air, start, goal, finish } = alphabetOf(sheet);
  const isAir = (cell: Cell) => characterAt(sheet, cell) === air;
  const { col, row } = sheet.goal;
  const column = sheet.rows.map((_, index) => ({ col, row: index })).filter(isAir);
  const onFloor = column.findLast(
    (cell) => characterAt(sheet, { col, row: cell.row + 1 }) && !isAir({ col, row: cell.row + 1 }),
  );
  const goalCell = row === null ? (onFloor ?? column.at(-1)) : { col, row };
  const withGoal = painted(
    sheet,
    goalCell && isAir(goalCell) ? [goalCell] : [],
    row === null ? finish : goal,
  );
  return painted(withGoal, [sheet.start].filter(isAir), start);
}

export function levelOf(sheet: Sheet): LevelSource {
  const text = `${marked(sheet).rows.join('\n')}\n`;
  const { name, header } = sheet;
  if (!header) return { name, dialect: 'top-down', text };
  return { name, dialect: 'leeway', text, header: writeHeader(header) };
}

/** As a file has it. */
export function textOf(sheet: Sheet): string {
  const { header, text } = levelOf(sheet);
  return header === undefined ? text : `${header}\n${text}`;
}
