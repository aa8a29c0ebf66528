// Where in its loop a recorded search stands. A step is one turn of the loop, and is made of the
// lines of the pseudocode that it runs.

import { clamp } from '../base/clamp';
import type { Fate } from '../engine/types';
import { type Extent, noNode, type Recording } from './recording';

export interface Position {
  step: number;
  /** How many lines of the step have run. 0 is all of them. */
  line: number;
}

type TreeLine = 'sample' | 'grow' | 'stuck';
export type Line = 'start' | 'take' | 'test' | 'close' | TreeLine | Fate | 'fail';

export interface Moment extends Extent {
  current: number;
  firstChild: number;
  best: number;
  /** The lines of this step that have run, in order. */
  lines: Line[];
  expanded: number;
  isOver: boolean;
}

function firstChildOf({ columns }: Recording, step: number): number {
  return columns.nodes_after[step - 2] ?? 1;
}

function fatesIn(recording: Recording, step: number): Fate[] {
  const first = firstChildOf(recording, step);
  const length = (recording.columns.nodes_after[step - 1] ?? 0) - first;
  return Array.from({ length }, (_, nth) => recording.node(first + nth).fate);
}

function loopLines({ family }: Recording, fates: Fate[]): Line[] {
  if (family === 'best-first') return ['take', 'test', 'close', ...fates];
  const growth: Line[] = ['take', 'grow', fates.at(-1) ?? 'stuck'];
  return family === 'rrt' ? ['sample', ...growth] : growth;
}

/** All the lines of a step. The search has no steps past its end. */
function linesOf(recording: Recording, step: number): Line[] {
  const { steps, ending } = recording.result;
  if (step === 0) return ['start'];
  if (step > steps) return [];
  if (step === steps && ending === 'found') {
    return recording.family === 'best-first' ? ['take', 'test'] : ['test'];
  }
  const lines = loopLines(recording, fatesIn(recording, step));
  return step === steps && ending === 'exhausted' ? [...lines, 'fail'] : lines;
}

/** The children that exist once these lines of a step have run. */
function childCount(recording: Recording, step: number, lines: Line[]): number {
  if (recording.family !== 'best-first') {
    return lines.includes('grow') ? fatesIn(recording, step).length : 0;
  }
  return lines.slice(3).filter((line) => line !== 'fail').length;
}

export function momentAt(recording: Recording, position: Position): Moment {
  const { columns, result } = recording;
  const step = Math.min(position.step, result.steps);
  const all = linesOf(recording, step);
  const lines = position.line > 0 && step === position.step ? all.slice(0, position.line) : all;
  const firstChild = firstChildOf(recording, step);
  const nodes = firstChild + childCount(recording, step, lines);
  const turns = lines.includes('close') || lines.includes('grow') ? step : Math.max(0, step - 1);
  // In a tree, the best node may be the one that this step has yet to make.
  const best = columns.best[step - 1] ?? 0;
  return {
    step,
    nodes,
    current: lines.at(-1) === 'sample' ? noNode : (columns.taken[step - 1] ?? noNode),
    firstChild,
    best: best < nodes ? best : (columns.best[step - 2] ?? 0),
    lines,
    expanded: columns.expanded_after[turns - 1] ?? turns,
    isOver: step === result.steps && lines.length === all.length,
  };
}

/** Moves searches that run in step by one line, forward or back. */
export function byLine(recordings: Recording[], from: Position, direction: 1 | -1): Position {
  const lineCount = (step: number) =>
    Math.max(1, ...recordings.map((recording) => linesOf(recording, step).length));
  const at = (step: number, line: number) => ({ step, line: line < lineCount(step) ? line : 0 });
  const count = lineCount(from.step);
  const line = (from.line === 0 ? count : Math.min(from.line, count)) + direction;
  if (line < 1) return { step: Math.max(0, from.step - 1), line: 0 };
  if (line <= count) return at(from.step, line);
  return from.step < lastStepOf(recordings) ? at(from.step + 1, 1) : from;
}

/** Moves by whole steps. Going forward from the middle of a step first finishes it. */
export function byNodes(recordings: Recording[], from: Position, count: number): Position {
  const step = from.step + count - (count > 0 && from.line > 0 ? 1 : 0);
  return { step: clamp(step, 0, lastStepOf(recordings)), line: 0 };
}

export function lastStepOf(recordings: Recording[]): number {
  return Math.max(0, ...recordings.map(({ result }) => result.steps));
}
