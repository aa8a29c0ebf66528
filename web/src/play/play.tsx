import type { JSX } from 'preact';
import { Workspace } from '../app/workspace';
import { LevelPanel } from '../explore/level-panel';
import { HuntView } from '../hunt/hunt-view';
import { PhysicsPanel } from '../physics/physics-panel';
import { RunnerView } from '../runner/runner-view';
import { current } from '../scene/store';
import { CueLabels, CueLanes } from './cues';
import { activeGame } from './game';
import { GamePanel } from './game-panel';
import { GameScreen } from './game-screen';
import { companion } from './level-game';
import { ModePanel, TimingPanel } from './panels';
import { PlaysTable } from './plays-table';
import { Headline, Readout } from './status';

function Settings(): JSX.Element {
  return (
    <>
      <LevelPanel />
      <PhysicsPanel />
      <ModePanel />
      <TimingPanel />
    </>
  );
}

function LevelView(): JSX.Element {
  const guide = current().scene.play.mode === 'guide' ? companion.value : undefined;
  const overlay = (
    <>
      {guide && <CueLabels route={guide} />}
      <Readout />
    </>
  );
  return (
    <Workspace top={<GamePanel />} settings={<Settings />}>
      <GameScreen
        headline={<Headline />}
        overlay={overlay}
        below={guide && <CueLanes route={guide} />}
      />
      <PlaysTable />
    </Workspace>
  );
}

const views = { level: LevelView, runner: RunnerView, hunt: HuntView };

export function Play(): JSX.Element {
  const View = views[activeGame.value];
  return <View />;
}
