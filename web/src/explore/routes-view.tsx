import type { JSX } from 'preact';
import { showsSettings } from '../app/mode';
import { FaultMarks, FaultsLine, FaultsSection } from '../audit/faults';
import { DifficultyLine, DifficultySection } from '../difficulty/difficulty-section';
import { SpotMark } from '../difficulty/spots';
import { BrushCursor } from '../edit/cursor';
import { isEditing } from '../edit/editing';
import { Guides } from '../edit/guides';
import { TextEditor } from '../edit/text-editor';
import { EditButton, Toolbar } from '../edit/toolbar';
import { GuideSection } from '../guide/guide-section';
import { WindowMarks } from '../guide/window-marks';
import { HeatMap } from '../heat/heat-map';
import { Brushes } from '../learn/brushes';
import { WarmthMap } from '../people/warmth-map';
import { current } from '../scene/store';
import { Fold } from '../ui/fold';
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
  const { scene, physics } = current();
  const isInExplore = scene.tab === 'explore';
  return (
    <>
      <div class={`first-screen ${isEditing.value ? 'editing' : ''}`}>
        {isEditing.value ? <Toolbar /> : <Summary />}
        <Stage
          actions={isInExplore && showsSettings.value && !isEditing.value && <EditButton />}
          overlay={() => (
            <>
              {isEditing.value && <Guides />}
              <HeatMap />
              <WarmthMap />
              <FailureOverlay />
              <WindowMarks />
              {isRated && <SpotMark />}
              {isRated && <FaultMarks />}
              <Handles />
              <BrushCursor />
              <SearchProgress />
            </>
          )}
        />
        {isEditing.value && (
          <div>
            <div class="edit-status">
              <Fold summary="Edit as text">
                <TextEditor />
              </Fold>
              {isRated && (
                <div>
                  <DifficultyLine />
                  <FaultsLine />
                </div>
              )}
            </div>
            <Summary />
          </div>
        )}
        {physics.top_down && !isInExplore && (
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
        {isRated && <FaultsSection />}
      </div>
      <Details />
    </>
  );
}
