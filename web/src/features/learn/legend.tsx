import type { JSX } from 'preact';
import type { Loop } from '../../scene/recording';
import { slotLetter } from '../../scene/routes';
import { current } from '../../scene/store';
import { Segments } from '../../ui/segments';
import { adjust, focusedPane, searchPanes } from '../../view/search-clock';
import { Brushes } from '../edit';
import { collectsCoinsOnMap } from './coin-marks';

const sharedKeys = { current: 'current', best: 'best route so far', dropped: 'dropped child' };

const coinKeys = { coin: 'coin', piled: 'stronger with more nodes' };

const keys: Record<Loop, Record<string, string>> = {
  'best-first': { open: 'open', closed: 'closed', ...sharedKeys },
  mcts: {
    branch: 'branch, thicker with visits',
    spent: 'ruled out',
    cell: 'visit grid, stronger when full',
    ...sharedKeys,
  },
  rrt: { closed: 'node', sample: 'sample', branch: 'new path', ...sharedKeys, current: 'nearest' },
  'depth-first': { open: 'on the stack', closed: 'visited', ...sharedKeys, best: 'current path' },
  deepening: {
    open: 'on the stack',
    forgotten: 'tried and forgotten',
    cut: 'cut off by the bound',
    ...sharedKeys,
    best: 'current path',
  },
  bidirectional: {
    open: 'open',
    closed: 'closed',
    'back-open': 'open, from the goal',
    'back-closed': 'closed, from the goal',
    meeting: 'meeting',
    best: sharedKeys.best,
  },
  beam: { open: 'beam and next layer', closed: 'closed', cut: 'fell out', ...sharedKeys },
  jps: {
    open: 'open jump point',
    closed: 'closed',
    jump: 'jump',
    ...sharedKeys,
    dropped: 'dropped jump',
  },
  anytime: {
    open: 'open',
    closed: 'closed',
    cut: 'cannot beat the best',
    current: 'current',
    best: sharedKeys.best,
    beaten: 'earlier routes',
  },
};

function isTiled(loop: Loop): boolean {
  return current().level.grid.isTopDown && loop !== 'mcts' && loop !== 'rrt';
}

function Key(props: { loop: Loop; slot?: number; name?: string }): JSX.Element {
  const { loop, slot, name } = props;
  const marks = { ...keys[loop], ...(collectsCoinsOnMap() && isTiled(loop) && coinKeys) };
  const shape = isTiled(loop) ? 'squares' : 'dots';
  return (
    <ul class={`legend ${shape} slot-${slot}`} aria-label={name ? `Key to ${name}` : 'Key'}>
      {name && <li class="key-name">{name}:</li>}
      {Object.entries(marks).map(([mark, text]) => (
        <li key={mark} class={`key-${mark}`}>
          {text}
        </li>
      ))}
    </ul>
  );
}

/** What the picture's marks mean, and on a top-down map the tools that go with it. */
export function Legend(): JSX.Element {
  const { scene } = current();
  const loop = focusedPane.value?.watched?.recording.loop ?? 'best-first';
  const drawn = searchPanes.value.flatMap(({ slot, watched }) =>
    watched ? [{ slot, loop: watched.recording.loop, name: slotLetter(slot) }] : [],
  );
  const areAlike = drawn.every((pane) => pane.loop === loop);
  return (
    <div class="under-stage">
      {areAlike ? (
        <Key loop={loop} slot={focusedPane.value?.slot} />
      ) : (
        drawn.map((pane) => <Key key={pane.slot} {...pane} />)
      )}
      {isTiled(loop) && (
        <Segments
          label="Numbers in the tiles"
          choices={{ f: 'f', g: 'g', h: 'h', none: 'off' }}
          value={scene.learn.numbers}
          onChange={(numbers) => adjust({ numbers })}
        />
      )}
      <Brushes />
    </div>
  );
}
