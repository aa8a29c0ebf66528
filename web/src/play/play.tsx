import type { JSX } from 'preact';
import { Workspace } from '../app/workspace';
import { LevelPanel } from '../explore/level-panel';
import { PhysicsPanel } from '../physics/physics-panel';
import { current } from '../scene/store';
import { pictureState } from '../view/picture';
import { Stage } from '../view/stage';
import { CueLabels, CueLanes } from './cues';
import { ModePanel, TimingPanel } from './panels';
import { PlaysTable } from './plays-table';
import { companion } from './session';
import { Headline, PlayBar, Prompt, Readout } from './status';
import { TouchPad } from './touch-pad';

function Game(): JSX.Element {
  const guide = current().scene.play.mode === 'guide' ? companion.value : undefined;
  const overlay = () => (
    <>
      {guide && <CueLabels route={guide} />}
      <Readout />
      <Prompt />
    </>
  );
  if (pictureState.value === 'unavailable') {
    return <p class="summary">Playing needs WebGL2, which this browser does not offer.</p>;
  }
  return (
    <div class="first-screen game">
      <Headline />
      <Stage overlay={overlay} />
      {guide && <CueLanes route={guide} />}
      <TouchPad />
      <PlayBar />
    </div>
  );
}

function Settings(): JSX.Element {
  return (
    <>
      <PhysicsPanel />
      <ModePanel />
      <TimingPanel />
    </>
  );
}

export function Play(): JSX.Element {
  return (
    <Workspace top={<LevelPanel />} settings={<Settings />}>
      <Game />
      <PlaysTable />
    </Workspace>
  );
}
