import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, formatCount } from '../../base/format';
import { ask } from '../../engine/engine';
import type { NodeDescription } from '../../engine/types';
import { noNode, type Recording, type SearchNode } from '../../scene/recording';
import { current } from '../../scene/store';
import { IconButton } from '../../ui/icon';
import { useAnswer } from '../../ui/use-answer';
import { pickNode, type Watched } from '../../view/search-clock';
import { moveTo, PickButton, tileOf } from './node-lists';
import { formatCost, isBlind } from './wording';

/** A longer path shows only its end. */
const mostMovesListed = 40;

/** "right ×3, down": runs of one move are counted. */
function pathInWords(recording: Recording, path: SearchNode[]): string {
  const runs: { move: string; count: number }[] = [];
  for (const node of path) {
    const move = moveTo(recording, node);
    const last = runs.at(-1);
    if (last?.move === move) {
      last.count++;
    } else {
      runs.push({ move, count: 1 });
    }
  }
  const words = runs
    .slice(-mostMovesListed)
    .map(({ move, count }) => (count > 1 ? `${move}\u00a0×${count}` : move));
  return `${runs.length > mostMovesListed ? '… ' : ''}${words.join(', ')}`;
}

function modifiersInWords({ modifiers, gap }: NodeDescription): string {
  const list = modifiers.map(({ name, multiplier }) => `${name}\u00a0×${formatCost(multiplier)}`);
  const isQuick = gap !== null && modifiers.some(({ is_for_gap }) => is_for_gap);
  const cause = isQuick ? ` (${counted(gap, 'frame')} after the last input)` : '';
  return list.join(', ') + cause || 'none';
}

function Relative(props: { relation: string; node: SearchNode }): JSX.Element {
  return (
    <>
      {' · '}
      {props.relation}{' '}
      <PickButton index={props.node.index}>{formatCount(props.node.number)}</PickButton>
    </>
  );
}

function statusInWords({ recording, moment }: Watched, node: SearchNode): string {
  const status = recording.statusOf(node.index, moment);
  if (status === 'cut') return recording.loop === 'beam' ? 'fell out of the beam' : 'dropped';
  if (recording.hasStack && status === 'open') return 'on the stack';
  if (recording.loop === 'deepening' && status === 'closed') return 'on the path';
  if (recording.family === 'best-first') return status;
  if (node.fate === 'on_the_way') return 'on the way';
  return { open: 'in the tree', closed: 'ruled out' }[status as string] ?? status;
}

function Values({ recording, node }: { recording: Recording; node: SearchNode }): JSX.Element {
  const { family } = recording;
  const { g, h, f } = node;
  const costs = isBlind(recording) ? { g } : { g, h, f };
  const treeValues = { 'tiles to go': h, ...(family === 'mcts' && { reward: f }) };
  return (
    <p class="values">
      {Object.entries(family === 'best-first' ? costs : treeValues).map(([name, value]) => (
        <Fragment key={name}>
          {name} <b>{formatCost(value)}</b>{' '}
        </Fragment>
      ))}
    </p>
  );
}

/** The picked node, or else the current one. */
export function NodeDetails(watched: Watched): JSX.Element {
  const { recording, request, moment, picked } = watched;
  const shown = [picked, moment.current].find((index) => index !== noNode) ?? 0;
  const node = recording.node(shown);
  const path = useMemo(() => recording.pathTo(shown), [recording, shown]);
  const words = useMemo(() => pathInWords(recording, path), [path]);
  const describe = async (signal: AbortSignal) => {
    // No moves from the start are known to lead there.
    if (node.isBackward) {
      return { path, state: [{ name: 'tile', value: tileOf(node) }], modifiers: [], gap: null };
    }
    const moves = recording.movesTo(shown);
    return { path, ...(await ask('describe_node', { ...request, path: moves }, { signal })) };
  };
  const description = useAnswer(describe, [path]);
  // RRT's steps between two nodes have no numbers.
  const ancestors = path[0] ? [recording.node(path[0].parent), ...path.slice(0, -1)] : [];
  const parent = ancestors.findLast(({ number }) => number > 0);
  const hasModifiers = recording.loop === 'best-first' && !current().level.grid.isTopDown;
  const isBusy = description?.path !== path;
  return (
    <section aria-label="Node" class="node-details">
      <h2>
        {node.number > 0 ? `Node ${formatCount(node.number)}` : 'Child'}{' '}
        <span>
          {picked === noNode && shown === moment.current ? 'current' : statusInWords(watched, node)}
        </span>
        {picked !== noNode && (
          <IconButton
            icon="close"
            label="Back to the current node"
            onClick={() => pickNode(noNode)}
          />
        )}
      </h2>
      <Values recording={recording} node={node} />
      <dl class={isBusy ? 'stale' : ''} aria-busy={isBusy}>
        <dt>State</dt>
        <dd>
          {description?.state.map(({ name, value }) => (
            <span key={name}>
              <span class="quiet">{name}</span> {value}
            </span>
          ))}
        </dd>
        {hasModifiers && (
          <>
            <dt>Modifiers</dt>
            <dd>{description && modifiersInWords(description)}</dd>
          </>
        )}
        <dt>Path</dt>
        <dd>
          {counted(path.length, recording.loop === 'jps' ? 'jump' : 'step')}
          {node.isBackward && ' from the goal'}, {counted(node.frames, 'frame')}
          {parent && <Relative relation="parent" node={parent} />}
          {node.twin !== noNode && (
            <Relative
              relation={node.fate === 'replaced_twin' ? 'replaced its twin' : 'twin'}
              node={recording.node(node.twin)}
            />
          )}
          <p class="quiet">{words}</p>
        </dd>
      </dl>
    </section>
  );
}
