import type { JSX } from 'preact';
import { DifficultySection } from '../difficulty/difficulty-section';
import { SpotMark } from '../difficulty/spots';
import { GuideSection } from '../guide/guide-section';
import { WindowMarks } from '../guide/window-marks';
import { HeatMap } from '../heat/heat-map';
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
export function RoutesView({ isRated = false }: { isRated?: boolean }): JSX.Element {
  return (
    <>
      <div class="first-screen">
        <Summary />
        <Stage
          overlay={() => (
            <>
              <HeatMap />
              <FailureOverlay />
              <WindowMarks />
              {isRated && <SpotMark />}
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
      <div class="findings">
        <GuideSection />
        {isRated && <DifficultySection />}
      </div>
      <Details />
    </>
  );
}
