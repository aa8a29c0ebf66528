// The frame of every game in the Play tab, with the switch between them.

import type { ComponentChildren, JSX } from 'preact';
import type { PlaySettings } from '../../engine/types';
import { isBundled, officeLevel } from '../../scene/bundled-levels';
import { withPlay } from '../../scene/edits';
import { activeGame } from '../../scene/games';
import { lessonIndex } from '../../scene/lessons';
import { isNarrow, showsSettings } from '../../scene/mode';
import { attempt } from '../../scene/notice';
import { beginOpening, openScene } from '../../scene/opening';
import { openBundledLevel } from '../../scene/opening-levels';
import { current, edit, type Opened } from '../../scene/store';
import { Panel } from '../../ui/panel';
import { Segments } from '../../ui/segments';
import { Workspace } from '../../ui/workspace';

/** What was open before the office took its place. It comes back when the hunt is left. */
let beforeOffice: Opened | undefined;

function choose(game: PlaySettings['game']): void {
  const now = current();
  const before = beforeOffice;
  beforeOffice = undefined;
  if (before && game !== 'hunt' && isBundled(officeLevel, now.scene.level)) {
    const scene = withPlay({ ...before.scene, tab: 'play' }, { game });
    attempt('The level could not be opened', () =>
      openScene(() => ({ ...scene, own: before.own })),
    );
    return;
  }
  // The office may still be on its way.
  if (before?.scene.level === now.scene.level) beginOpening();
  // A lesson's words would not fit another game.
  const caption = lessonIndex.peek() < 0 ? now.scene.caption : {};
  edit((scene) => withPlay({ ...scene, caption }, { game }));
  if (game !== 'hunt' || now.physics.top_down) return;
  beforeOffice = now;
  openBundledLevel(officeLevel);
}

function GameSwitch(): JSX.Element {
  return (
    <div class="games">
      <Segments
        label="Game"
        choices={{
          level: 'This level',
          runner: 'Endless',
          hunt: 'Coin hunt',
          imitation: 'Plays like you',
        }}
        value={activeGame.value}
        onChange={choose}
      />
    </div>
  );
}

interface Props {
  settings: ComponentChildren;
  children: ComponentChildren;
}

/** On a narrow screen the settings come last, so the switch moves above the game. */
export function PlayWorkspace({ settings, children }: Props): JSX.Element {
  const top = !isNarrow.value && (
    <Panel heading="Game">
      <GameSwitch />
    </Panel>
  );
  return (
    <Workspace top={top} settings={settings}>
      {isNarrow.value && showsSettings.value && <GameSwitch />}
      {children}
    </Workspace>
  );
}
