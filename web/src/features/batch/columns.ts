// What the batch's table shows of a row, and how it sorts.

import { csvOf } from '../../base/csv';
import { capitalised, formatCount, framesAsSeconds } from '../../base/format';
import { physicsLabel } from '../../engine/catalog';
import { jumpInWords, statusWords } from '../../ui/failure-text';
import type { Column } from '../../ui/sortable-table';
import { type BatchRow, statusOf } from './batch';

function secondsOf({ verdict }: BatchRow): number | undefined {
  return verdict?.status === 'solved' ? verdict.frames / verdict.frames_per_second : undefined;
}

function remarkOn({ verdict, error, read }: BatchRow): string {
  if (error) return capitalised(error);
  if (!verdict || verdict.status === 'solved') return capitalised(read?.warnings.join('; ') ?? '');
  return capitalised(verdict.blocking_jump ? jumpInWords(verdict.blocking_jump) : verdict.reason);
}

export const columns: Column<BatchRow>[] = [
  {
    heading: 'Level',
    text: ({ file, index, isOneOfMany }) => (isOneOfMany ? `${file} #${index}` : file),
    key: ({ number }) => number,
  },
  {
    heading: 'Verdict',
    text: (row) => statusWords[statusOf(row)] ?? '',
    key: (row) => -Object.keys(statusWords).indexOf(statusOf(row)),
  },
  {
    heading: 'Time',
    text: (row) => {
      const seconds = secondsOf(row);
      return seconds === undefined ? '' : framesAsSeconds(seconds, 1);
    },
    key: secondsOf,
  },
  {
    heading: 'Nodes',
    text: ({ verdict }) => (verdict ? formatCount(verdict.expanded) : ''),
    key: ({ verdict }) => verdict?.expanded,
  },
  {
    heading: 'Physics',
    text: ({ verdict }) => (verdict ? physicsLabel(verdict.physics) : ''),
    key: ({ verdict }) => verdict?.physics,
  },
  { heading: 'Notes', text: remarkOn, key: (row) => remarkOn(row) || undefined },
];

/** The columns are those of `leeway check --csv`. */
export function batchCsv(rows: BatchRow[]): string {
  return csvOf(
    rows.map((row) => {
      const { file, index, verdict, read, error } = row;
      const failure = verdict?.status === 'solved' ? undefined : verdict;
      return {
        ...{ file, index, status: statusOf(row) },
        frames: verdict?.status === 'solved' ? verdict.frames : null,
        expanded: verdict?.expanded ?? 0,
        room: read?.room,
        dialect: verdict && read?.level.dialect,
        physics: verdict?.physics,
        search: verdict?.search,
        start_col: verdict?.start.col,
        start_row: verdict?.start.row,
        goal_col: verdict?.goal.col,
        goal_row: verdict?.goal.row,
        start_guessed: verdict?.start_guessed,
        goal_guessed: verdict?.goal_guessed,
        blocked_col: failure?.blocking_jump?.from.col,
        blocked_row: failure?.blocking_jump?.from.row,
        too_high_px: failure?.blocking_jump?.too_high_px,
        too_far_px: failure?.blocking_jump?.too_far_px,
        reason: failure?.reason,
        error,
        assumptions: failure?.assumptions.join('; '),
        warnings: read?.warnings.join('; '),
      };
    }),
  );
}
