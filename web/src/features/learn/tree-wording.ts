// How the Learn tab words a step of MCTS or RRT, as far as its lines have run.

import { counted } from '../../base/format';
import type { Line, Moment } from '../../scene/moment';
import { noNode, type Recording } from '../../scene/recording';
import { lastFork, sampleAt } from './tree-choices';
import { endings, formatCost, nodeName } from './wording';

function descent(recording: Recording, moment: Moment): string {
  const taken = nodeName(recording.node(moment.current));
  const fork = lastFork(recording, moment);
  const [chosen, rival] = fork?.branches ?? [];
  if (!fork || !chosen || !rival) return `took ${taken}, which has an untried move.`;
  const [own, other] = [chosen, rival].map(({ bound }) => formatCost(bound, 3));
  const merit = chosen.meanReward < rival.meanReward ? ', being less visited' : '';
  const reason =
    own === other
      ? `tied with ${nodeName(rival.node)} at ${own}`
      : `led with ${own} to ${other}${merit}`;
  return `went down to ${taken}. At the last fork, ${nodeName(chosen.node)} ${reason}.`;
}

function reaching(recording: Recording, { step, current }: Moment): string {
  const { x, y, seconds } = sampleAt(recording, step) ?? { x: 0, y: 0 };
  const time = seconds === undefined ? '' : ` at ${seconds.toFixed(1)}\u00a0s`;
  const sampled = `sampled tile ${Math.floor(x)},${Math.floor(y)}${time}`;
  if (current === noNode) return `${sampled}.`;
  return `${sampled}, to which ${nodeName(recording.node(current))} is nearest.`;
}

function outcome(recording: Recording, { lines, nodes, firstChild }: Moment): string | undefined {
  const child = recording.node(nodes - 1);
  const steps = counted(nodes - firstChild, 'step');
  const outcomes: Partial<Record<Line, string>> =
    recording.family === 'mcts'
      ? {
          opened: `The child joins as ${nodeName(child)}, with a reward of ${formatCost(child.f)}.`,
          crowded: 'The child lands in a full cell, and is dropped.',
          dead: 'The child dies, and is dropped.',
        }
      : {
          opened: `A path of ${steps} leads toward it, and ends in the new ${nodeName(child)}.`,
          crowded: 'The path toward it ends beside a node of the tree, and is dropped.',
          stuck: 'The local planner gets no nearer.',
        };
  return lines.map((line) => outcomes[line]).find(Boolean);
}

/** What follows the search's name. */
export function whatTreeDid(recording: Recording, moment: Moment): string {
  if (moment.step === 0) return 'has only the start in its tree. Step forward, or play.';
  const { ending } = recording.result;
  if (moment.isOver && ending === 'found') {
    return `has reached ${nodeName(recording.node(moment.current))}. ${endings.found}`;
  }
  const choice = (recording.family === 'mcts' ? descent : reaching)(recording, moment);
  const last = ending === 'exhausted' ? 'No move is left, so it finds no route.' : endings[ending];
  return [choice, outcome(recording, moment), moment.isOver && last].filter(Boolean).join(' ');
}
