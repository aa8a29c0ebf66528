import type { JSX } from 'preact';
import { LevelPanel } from '../explore/level-panel';
import { HuntView } from '../hunt/hunt-view';
import { ImitationView } from '../imitation/imitation-view';
import { PhysicsPanel } from '../physics/physics-panel';
import { RunnerView } from '../runner/runner-view';
import { current } from '../scene/store';
import { CueLabels, CueLanes } from './cues';
import { activeGame } from './game';
import { GameScreen } from './game-screen';
import { companion } from './level-game';
import { ModePanel, TimingPanel } from './panels';
import { PlayWorkspace } from './play-workspace';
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
    <PlayWorkspace settings={<Settings />}>
      <GameScreen
        headline={<Headline />}
        overlay={overlay}
        below={guide && <CueLanes route={guide} />}
      />
      <PlaysTable />
    </PlayWorkspace>
  );
}

const views = { level: LevelView, runner: RunnerView, hunt: HuntView, imitation: ImitationView };

export function Play(): JSX.Element {
  const View = views[activeGame.value];
  return <View />;
}
