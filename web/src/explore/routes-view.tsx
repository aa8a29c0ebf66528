import type { JSX } from 'preact';
import { BrushCursor, Brushes } from '../paint/brushes';
import { current } from '../scene/store';
import { Stage } from '../view/stage';
import { Details } from './details';
import { FailureOverlay } from './failure-overlay';
import { Handles } from './handles';
import { RoutesTable } from './routes-table';
import { SearchProgress } from './search-progress';
import { Summary } from './summary';
import { Timeline } from './timeline';
import { Transport } from './transport';

/** The routes with their ghosts, timeline and measures. */
export function RoutesView(): JSX.Element {
  return (
    <>
      <div class="first-screen">
        <Summary />
        <Stage
          overlay={() => (
            <>
              <FailureOverlay />
              <Handles />
              <BrushCursor />
              <SearchProgress />
            </>
          )}
        />
        {current().level.grid.isTopDown && (
          <div class="under-stage">
            <Brushes />
          </div>
        )}
        <Transport />
        <Timeline />
        <RoutesTable />
      </div>
      <Details />
    </>
  );
}
