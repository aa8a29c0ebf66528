import type { JSX } from 'preact';
import { Brushes } from '../paint/brushes';
import { current } from '../scene/store';
import { Segments } from '../ui/segments';
import { adjust, focusedPane } from './watching';

const keys = {
  open: 'open',
  closed: 'closed',
  current: 'current',
  best: 'best route so far',
  dropped: 'dropped child',
};

/** What the picture's marks mean, and on a top-down map the tools that go with it. */
export function Legend(): JSX.Element {
  const { scene, level } = current();
  const shape = level.grid.isTopDown ? 'squares' : 'dots';
  return (
    <div class="under-stage">
      <ul class={`legend ${shape} slot-${focusedPane.value?.slot}`} aria-label="Key">
        {Object.entries(keys).map(([name, text]) => (
          <li key={name} class={`key-${name}`}>
            {text}
          </li>
        ))}
      </ul>
      {level.grid.isTopDown && (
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
