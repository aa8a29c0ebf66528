// The Learn tab's main column: the searches at work.

import type { JSX } from 'preact';
import { showsWorkings } from '../app/mode';
import { Handles } from '../explore/handles';
import { BrushCursor } from '../paint/brushes';
import { RouteName } from '../ui/route-name';
import { Stage } from '../view/stage';
import { Legend } from './legend';
import { NodeDetails } from './node-details';
import { Children, OpenList } from './node-lists';
import { PaneHeading } from './pane-heading';
import { Pseudocode } from './pseudocode';
import { SearchTransport } from './search-transport';
import { TileNumbers } from './tile-numbers';
import { focusedPane, isSearchPlaying } from './watching';
import { whyThisNode } from './wording';

function Reason(): JSX.Element {
  const pane = focusedPane.value;
  if (!pane) return <p class="summary reason">This scene has only replays, and no search.</p>;
  const { slot, label, watched } = pane;
  return (
    <p class="summary reason" aria-live={isSearchPlaying.value ? 'off' : 'polite'}>
      <RouteName slot={slot} label={label} />{' '}
      {watched ? whyThisNode(watched.recording, watched.moment) : 'is being recorded…'}
    </p>
  );
}

function Workings(): JSX.Element {
  const { slot, watched, isBusy } = focusedPane.value ?? {};
  return (
    <div class={`workings slot-${slot} ${isBusy ? 'stale' : ''}`}>
      {watched && (
        <>
          <Pseudocode {...watched} />
          <OpenList {...watched} />
          <Children {...watched} />
          <NodeDetails {...watched} />
        </>
      )}
    </div>
  );
}

export function SearchView(): JSX.Element {
  return (
    <div class="first-screen watching">
      <Stage
        heading={(pane) => <PaneHeading pane={pane} />}
        overlay={(pane) => (
          <>
            <TileNumbers pane={pane} />
            <Handles />
            {pane === 0 && <BrushCursor />}
          </>
        )}
      />
      <Legend />
      <SearchTransport />
      <Reason />
      {showsWorkings.value && <Workings />}
    </div>
  );
}
