import type { JSX } from 'preact';
import type { PlaySettings } from '../engine/types';
import { officeLevel } from '../levels/bundled';
import { withPlay } from '../scene/edits';
import { openBundledLevel } from '../scene/opening';
import { current, edit } from '../scene/store';
import { Panel } from '../ui/panel';
import { Segments } from '../ui/segments';
import { activeGame } from './game';

function choose(game: PlaySettings['game']): void {
  edit((scene) => withPlay(scene, { game }));
  if (game === 'hunt' && !current().physics.top_down) openBundledLevel(officeLevel);
}

export function GamePanel(): JSX.Element {
  return (
    <Panel heading="Game">
      <Segments
        label="Game"
        choices={{ level: 'This level', runner: 'Endless', hunt: 'Coin hunt' }}
        value={activeGame.value}
        onChange={choose}
      />
    </Panel>
  );
}
