// What MCTS and RRT have in place of an open list.

import type { JSX } from 'preact';
import { formatCount } from '../../base/format';
import { current } from '../../scene/store';
import type { Watched } from '../../view/search-clock';
import { listRows, NodeTable, tileOf } from './node-lists';
import { lastFork, nearestNodes } from './tree-choices';
import { formatCost, nodeName } from './wording';

export function Fork({ recording, moment, picked }: Watched): JSX.Element {
  const fork = moment.lines.includes('take') ? lastFork(recording, moment) : undefined;
  const rows = (fork?.branches ?? []).map(({ node, visits, meanReward, bound }) => ({
    index: node.index,
    name: formatCount(node.number),
    cells: [
      formatCount(visits),
      formatCost(meanReward, 3),
      <b key="uct">{formatCost(bound, 3)}</b>,
    ],
  }));
  const detail = fork ? `at ${nodeName(fork.node)}` : 'none';
  const headings = ['Node', 'Visits', 'Mean', 'UCT'];
  return <NodeTable title="Last fork" {...{ detail, headings, picked, rows }} />;
}

export function NearestNodes({ recording, moment, picked }: Watched): JSX.Element {
  const framesPerSecond = current().physics.frames_per_second;
  const nodes = nearestNodes(recording, moment, framesPerSecond);
  const rows = nodes.slice(0, listRows).map(({ index, distance }) => {
    const node = recording.node(index);
    const seconds = (node.frames / framesPerSecond).toFixed(1);
    return {
      index,
      name: formatCount(node.number),
      cells: [tileOf(node), `${seconds} s`, <b key="distance">{formatCost(distance, 1)}</b>],
    };
  });
  const detail = nodes.length > 0 ? `of ${formatCount(nodes.length)}` : undefined;
  const headings = ['Node', 'Tile', 'Time', 'Distance'];
  return <NodeTable title="Nearest nodes" {...{ detail, headings, picked, rows }} />;
}
