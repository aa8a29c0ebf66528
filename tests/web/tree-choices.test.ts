// The page explains a tree's choices by working them out again. They must be the engine's.

import { expect, test } from 'vitest';
import { lastFork, nearestNodes } from '../../web/src/features/learn/tree-choices';
import { momentAt } from '../../web/src/scene/moment';
import { Recording } from '../../web/src/scene/recording';
import { projectFile } from '../support/project';
import { askWasm } from '../support/wasm';
import '../support/catalog';

const { level } = askWasm({ command: 'read_level', name: '' }, projectFile('levels/stomper.txt'));

function record(name, parameters) {
  return new Recording(askWasm({ command: 'record', level, search: { name, parameters } }));
}

test("the branch that MCTS took has the fork's highest bound", () => {
  const recording = record('mcts', { max_nodes: 600 });
  const forks = Array.from({ length: 600 }, (_, step) =>
    lastFork(recording, momentAt(recording, { step, line: 0 })),
  ).filter(Boolean);
  expect(forks.length).toBeGreaterThan(500);
  for (const { branches } of forks) {
    expect(branches[0].bound).toBeGreaterThan(branches[1].bound - 1e-4);
  }
});

test.each([2, 3])('RRT in %i dimensions grew from the nearest node', (dimensions) => {
  const recording = record('rrt-astar', { dimensions });
  expect(recording.result.samples).toBeGreaterThan(10);
  for (let step = 1; step <= recording.result.samples; step++) {
    const moment = momentAt(recording, { step, line: 0 });
    expect(nearestNodes(recording, moment, 60)[0].index).toBe(moment.current);
  }
});
