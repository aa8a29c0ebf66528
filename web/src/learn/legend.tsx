import type { JSX } from 'preact';
import { Brushes } from '../paint/brushes';
import { current } from '../scene/store';
import { Segments } from '../ui/segments';
import { adjust, focusedPane } from './watching';

const sharedKeys = { current: 'current', best: 'best route so far', dropped: 'dropped child' };

const keys = {
  'best-first': { open: 'open', closed: 'closed', ...sharedKeys },
  mcts: {
    branch: 'branch, thicker with visits',
    spent: 'ruled out',
    cell: 'visit grid, darker when full',
    ...sharedKeys,
  },
  rrt: { closed: 'node', sample: 'sample', branch: 'new path', ...sharedKeys, current: 'nearest' },
};

/** What the picture's marks mean, and on a top-down map the tools that go with it. */
export function Legend(): JSX.Element {
  const { scene, level } = current();
  const family = focusedPane.value?.watched?.recording.family ?? 'best-first';
  const isTiled = level.grid.isTopDown && family === 'best-first';
  const shape = isTiled ? 'squares' : 'dots';
  return (
    <div class="under-stage">
      <ul class={`legend ${shape} slot-${focusedPane.value?.slot}`} aria-label="Key">
        {Object.entries(keys[family]).map(([name, text]) => (
          <li key={name} class={`key-${name}`}>
            {text}
          </li>
        ))}
      </ul>
      {isTiled && (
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
