import type { JSX } from 'preact';
import { Workspace } from '../app/workspace';
import { BatchTable } from '../batch/batch-table';
import { DifficultyLine } from '../difficulty/difficulty-section';
import { isRatable } from '../difficulty/ratings';
import { EditPanel } from '../edit/edit-panel';
import { isEditing } from '../edit/editing';
import { HeatPanel } from '../heat/heat-panel';
import { ImitatorPanel } from '../imitation/panels';
import { PeoplePanel } from '../people/people-panel';
import { PhysicsPanel } from '../physics/physics-panel';
import { GhostPanel } from './ghost-panel';
import { LevelPanel } from './level-panel';
import { OverlayPanel } from './overlay-panel';
import { ReplayImport, RoutePanels } from './route-panel';
import { RoutesView } from './routes-view';
import { PlayerPanel, RunPanel } from './run-panels';

function Settings(): JSX.Element {
  return (
    <>
      <PhysicsPanel />
      <PlayerPanel>{isRatable.value && <DifficultyLine />}</PlayerPanel>
      <RoutePanels />
      <PeoplePanel />
      <ImitatorPanel />
      <GhostPanel />
      <OverlayPanel />
      <HeatPanel />
      <RunPanel />
      <ReplayImport />
    </>
  );
}

export function Explore(): JSX.Element {
  return (
    <Workspace top={isEditing.value ? <EditPanel /> : <LevelPanel />} settings={<Settings />}>
      {!isEditing.value && <BatchTable />}
      <RoutesView isRated={isRatable.value} />
    </Workspace>
  );
}
