// Why MCTS and RRT chose as they did, worked out again from the tree as it stood before a step.

import type { Moment } from '../../scene/moment';
import { noNode, type Recording, type SearchNode } from '../../scene/recording';

export interface Branch {
  node: SearchNode;
  visits: number;
  meanReward: number;
  /** The mean reward plus the bonus for being little visited. */
  bound: number;
}

/** A visit adds one node, so a node's visits and rewards are those of the kept nodes from it on. */
function talliesOf({ columns }: Recording, nodes: number) {
  const visits = new Uint32Array(nodes);
  const rewards = new Float64Array(nodes);
  for (let index = nodes - 1; index > 0; index--) {
    if (columns.dropped[index]) continue;
    const parent = columns.parent[index] ?? 0;
    const ownVisits = (visits[index] ?? 0) + 1;
    const ownRewards = (rewards[index] ?? 0) + (columns.f[index] ?? 0);
    visits[index] = ownVisits;
    rewards[index] = ownRewards;
    visits[parent] = (visits[parent] ?? 0) + ownVisits;
    rewards[parent] = (rewards[parent] ?? 0) + ownRewards;
  }
  return { visits, rewards };
}

/** The last node on MCTS's way down that left it a choice, with its branches, the chosen first. */
export function lastFork(
  recording: Recording,
  { current, firstChild, step }: Moment,
): { node: SearchNode; branches: Branch[] } | undefined {
  if (current === noNode || current >= firstChild) return undefined;
  const { parent } = recording.columns;
  const path = recording.pathTo(current);
  const liveChildren = new Map(path.map((node): [number, number[]] => [node.parent, []]));
  for (let index = 1; index < firstChild; index++) {
    if (recording.statusOf(index, { step: step - 1, nodes: firstChild }) !== 'open') continue;
    liveChildren.get(parent[index] ?? noNode)?.push(index);
  }
  const chosen = path.findLast((node) => (liveChildren.get(node.parent)?.length ?? 0) > 1);
  if (!chosen) return undefined;

  const { visits, rewards } = talliesOf(recording, firstChild);
  const exploration = Number(recording.result.parameters.exploration);
  const logVisits = Math.log(visits[chosen.parent] ?? 1);
  const branches = (liveChildren.get(chosen.parent) ?? []).map((index) => {
    const count = visits[index] ?? 1;
    const meanReward = (rewards[index] ?? 0) / count;
    const bound = meanReward + exploration * Math.sqrt(logVisits / count);
    return { node: recording.node(index), visits: count, meanReward, bound };
  });
  const isChosen = ({ node }: Branch) => Number(node.index === chosen.index);
  branches.sort((a, b) => isChosen(b) - isChosen(a) || b.bound - a.bound);
  return { node: recording.node(chosen.parent), branches };
}

export interface Sample {
  x: number;
  y: number;
  /** Undefined where RRT ignores time. */
  seconds?: number;
}

export function sampleAt({ columns, result }: Recording, step: number): Sample | undefined {
  const [x, y] = [columns.sample_x[step - 1], columns.sample_y[step - 1]];
  if (x === undefined || y === undefined) return undefined;
  const mindsTime = result.parameters.dimensions === 3;
  return { x, y, seconds: mindsTime ? columns.sample_seconds[step - 1] : undefined };
}

/** RRT's nodes, from the nearest to a step's sample. Distances are in tiles. */
export function nearestNodes(
  recording: Recording,
  { step, firstChild }: Moment,
  framesPerSecond: number,
): { index: number; distance: number }[] {
  const sample = sampleAt(recording, step);
  if (!sample) return [];
  const { x, y, frames } = recording.columns;
  const timeWeight = Number(recording.result.parameters.time_weight);
  const nodes = [...recording.keptNodes({ step, nodes: firstChild })].map((index) => {
    const seconds = (frames[index] ?? 0) / framesPerSecond;
    const later = timeWeight * ((sample.seconds ?? seconds) - seconds);
    const distance = Math.hypot((x[index] ?? 0) - sample.x, (y[index] ?? 0) - sample.y, later);
    return { index, distance };
  });
  return nodes.sort((a, b) => a.distance - b.distance);
}
