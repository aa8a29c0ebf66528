import type { JSX } from 'preact';
import { listedRoutes } from '../scene/routes';
import { Stage } from '../view/stage';
import { Details } from './details';
import { GhostPanel } from './ghost-panel';
import { Handles } from './handles';
import { LevelPanel } from './level-panel';
import { PhysicsPanel, PlayerPanel, RunPanel } from './play-panels';
import { ReplayImport, RoutePanel } from './route-panel';
import { RoutesTable } from './routes-table';
import { SearchProgress } from './search-progress';
import { Summary } from './summary';
import { Timeline } from './timeline';
import { Transport } from './transport';

function RoutePanels(): JSX.Element {
  return (
    <>
      {listedRoutes.value.map(
        ({ slot, route }) =>
          route.search && <RoutePanel key={slot} slot={slot} search={route.search} />,
      )}
    </>
  );
}

export function Explore(): JSX.Element {
  return (
    <div class="workspace">
      <aside aria-label="Settings">
        <LevelPanel />
        <PhysicsPanel />
        <PlayerPanel />
        <RoutePanels />
        <GhostPanel />
        <RunPanel />
        <ReplayImport />
      </aside>
      <main>
        <div class="first-screen">
          <Summary />
          <Stage>
            <Handles />
            <SearchProgress />
          </Stage>
          <Transport />
          <Timeline />
          <RoutesTable />
        </div>
        <Details />
      </main>
    </div>
  );
}
