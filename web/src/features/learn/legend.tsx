import type { JSX } from 'preact';
import { slotLetter } from '../../scene/routes';
import { current } from '../../scene/store';
import { Segments } from '../../ui/segments';
import { adjust, focusedPane, searchPanes } from '../../view/search-clock';
import { Brushes } from '../edit';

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

type Family = keyof typeof keys;

function Key(props: { family: Family; slot?: number; name?: string }): JSX.Element {
  const { family, slot, name } = props;
  const shape = current().level.grid.isTopDown && family === 'best-first' ? 'squares' : 'dots';
  return (
    <ul class={`legend ${shape} slot-${slot}`} aria-label={name ? `Key to ${name}` : 'Key'}>
      {name && <li class="key-name">{name}:</li>}
      {Object.entries(keys[family]).map(([mark, text]) => (
        <li key={mark} class={`key-${mark}`}>
          {text}
        </li>
      ))}
    </ul>
  );
}

/** What the picture's marks mean, and on a top-down map the tools that go with it. */
export function Legend(): JSX.Element {
  const { scene, level } = current();
  const family = focusedPane.value?.watched?.recording.family ?? 'best-first';
  const isTiled = level.grid.isTopDown && family === 'best-first';
  const drawn = searchPanes.value.flatMap(({ slot, watched }) =>
    watched ? [{ slot, family: watched.recording.family, name: slotLetter(slot) }] : [],
  );
  const areAlike = drawn.every((pane) => pane.family === family);
  return (
    <div class="under-stage">
      {areAlike ? (
        <Key family={family} slot={focusedPane.value?.slot} />
      ) : (
        drawn.map((pane) => <Key key={pane.slot} {...pane} />)
      )}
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
