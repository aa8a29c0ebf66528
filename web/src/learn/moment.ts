// Where in its loop a recorded search stands. A step takes a node, tests it for the goal, closes
// it, and then handles each child: one line of the pseudocode each.

import { type Extent, type Fate, noNode, type Recording } from './recording';

export interface Position {
  step: number;
  /** How many lines of the step have run. 0 is all of them. */
  line: number;
}

export type Line = 'start' | 'take' | 'test' | 'close' | Fate | 'fail';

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

/** All the lines of a step. The search has no steps past its end. */
export function linesOf(recording: Recording, step: number): Line[] {
  const { steps, ending } = recording.result;
  if (step === 0) return ['start'];
  if (step > steps) return [];
  if (step === steps && ending === 'found') return ['take', 'test'];
  const lines: Line[] = ['take', 'test', 'close'];
  const end = recording.columns.nodes_after[step - 1] ?? 0;
  for (let child = firstChildOf(recording, step); child < end; child++) {
    lines.push(recording.node(child).fate);
  }
  return step === steps && ending === 'exhausted' ? [...lines, 'fail'] : lines;
}

export function momentAt(recording: Recording, position: Position): Moment {
  const { columns, result } = recording;
  const step = Math.min(position.step, result.steps);
  const all = linesOf(recording, step);
  const lines = position.line > 0 && step === position.step ? all.slice(0, position.line) : all;
  const firstChild = firstChildOf(recording, step);
  const children = lines.slice(3).filter((line) => line !== 'fail');
  return {
    step,
    nodes: firstChild + children.length,
    current: columns.taken[step - 1] ?? noNode,
    firstChild,
    best: columns.best[step - 1] ?? 0,
    lines,
    expanded: lines.includes('close') ? step : Math.max(0, step - 1),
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
  return { step: Math.min(Math.max(step, 0), lastStepOf(recordings)), line: 0 };
}

export function lastStepOf(recordings: Recording[]): number {
  return Math.max(0, ...recordings.map(({ result }) => result.steps));
}
