// A level while it is being edited, in Leeway's own dialect or the top-down one. Its rows hold no
// marks for the start and the goal; those are written in whenever it becomes text.

import type { Cell, Course, LevelHeader, LevelText, Mover } from '../../engine/types';
import { readHeader, writeHeader } from '../../scene/level-header';

export interface EditableLevel extends Pick<Course, 'start' | 'goal'> {
  name: string;
  rows: readonly string[];
  /** Only a platformer level has one. */
  header?: LevelHeader;
  /** The count of scenes opened when it was taken from the page's scene. */
  opening?: number;
}

const alphabets = {
  side: { air: '-', start: 'M', goal: '$', finish: 'F', marks: /[M$F]/g },
  above: { air: '.', start: 'S', goal: 'G', finish: '.', marks: /[SG]/g },
};

function alphabetOf({ header }: Pick<EditableLevel, 'header'>): typeof alphabets.side {
  return header ? alphabets.side : alphabets.above;
}

export function airOf(editable: EditableLevel): string {
  return alphabetOf(editable).air;
}

export function isEditable({ dialect, legend }: LevelText): boolean {
  return !legend && (dialect === 'leeway' || dialect === 'top-down');
}

/** The level must be editable. */
export function toEditable({ level, start, goal }: Omit<Course, 'physics'>): EditableLevel {
  const header = level.header === undefined ? undefined : readHeader(level.header);
  const { marks, air } = alphabetOf({ header });
  const rows = level.text.replace(marks, air).split('\n').slice(0, -1);
  return { name: level.name, rows, header, start, goal };
}

/** The engine counts characters, and a stray one may take two UTF-16 units. */
export function widthOf({ rows }: EditableLevel): number {
  return [...(rows[0] ?? '')].length;
}

function characterAt({ rows }: EditableLevel, { col, row }: Cell): string | undefined {
  return [...(rows[row] ?? '')][col];
}

/** Returns the same object if nothing changes. Cells outside it are passed over. */
export function painted(
  editable: EditableLevel,
  cells: readonly Cell[],
  character: string,
): EditableLevel {
  const rows = [...editable.rows];
  for (const [row, inRow] of Map.groupBy(cells, (cell) => cell.row)) {
    const line = [...(rows[row] ?? '')];
    for (const { col } of inRow) if (line[col] !== undefined) line[col] = character;
    if (line.length > 0) rows[row] = line.join('');
  }
  return rows.every((line, row) => line === editable.rows[row]) ? editable : { ...editable, rows };
}

export function withMovers(editable: EditableLevel, movers: Mover[]): EditableLevel {
  return editable.header ? { ...editable, header: { ...editable.header, movers } } : editable;
}

/** A mark needs a tile of air. A finish line takes the lowest in its column that has no air beneath. */
function marked(editable: EditableLevel): EditableLevel {
  const { air, start, goal, finish } = alphabetOf(editable);
  const isAir = (cell: Cell) => characterAt(editable, cell) === air;
  const { col, row } = editable.goal;
  const column = editable.rows.map((_, index) => ({ col, row: index })).filter(isAir);
  const onFloor = column.findLast(
    (cell) =>
      characterAt(editable, { col, row: cell.row + 1 }) && !isAir({ col, row: cell.row + 1 }),
  );
  const goalCell = row === null ? (onFloor ?? column.at(-1)) : { col, row };
  const withGoal = painted(
    editable,
    goalCell && isAir(goalCell) ? [goalCell] : [],
    row === null ? finish : goal,
  );
  return painted(withGoal, [editable.start].filter(isAir), start);
}

export function levelOf(editable: EditableLevel): LevelText {
  const text = `${marked(editable).rows.join('\n')}\n`;
  const { name, header } = editable;
  if (!header) return { name, dialect: 'top-down', text };
  return { name, dialect: 'leeway', text, header: writeHeader(header) };
}

/** As a file has it. */
export function textOf(editable: EditableLevel): string {
  const { header, text } = levelOf(editable);
  return header === undefined ? text : `${header}\n${text}`;
}
