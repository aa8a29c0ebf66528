import type { JSX } from 'preact';
import { HeuristicPanel } from '../../features/heuristic';
import { AssignmentForm } from '../../features/homework/assignment-form';
import { GradingPanels, GradingView } from '../../features/homework/grading-view';
import { HomeworkPicker, StagePanel } from '../../features/homework/stage-panel';
import { Worksheet } from '../../features/homework/worksheet';
import { openLesson } from '../../features/learn/lessons';
import { SearchView } from '../../features/learn/search-view';
import { PhysicsPanel } from '../../features/physics/physics-panel';
import { GhostPanel } from '../../features/routes/ghost-panel';
import { RoutePanels } from '../../features/routes/route-panel';
import { PlayerPanel, RunPanel } from '../../features/routes/run-panels';
import { lessonIndex, lessons } from '../../scene/lessons';
import { isNarrow, showsSettings } from '../../scene/mode';
import { current, showsRoutes } from '../../scene/store';
import { IconButton } from '../../ui/icon';
import { Panel } from '../../ui/panel';
import { Segments } from '../../ui/segments';
import { Workspace } from '../../ui/workspace';
import { show } from '../../view/search-clock';
import { LevelPanel } from './level-panel';
import { RoutesView } from './routes-view';

function LessonPicker(): JSX.Element {
  const index = lessonIndex.value;
  const units = Map.groupBy(lessons.value.entries(), ([, { unit }]) => unit);
  return (
    <Panel heading="Lesson" manual="teaching">
      <div class="lesson-picker">
        <select
          aria-label="Lesson"
          value={index}
          onChange={({ currentTarget }) => openLesson(Number(currentTarget.value))}
        >
          {index < 0 && <option value={-1}>Choose a lesson…</option>}
          {[...units].map(([unit, members]) => (
            <optgroup key={unit} label={unit}>
              {members.map(([nth, { title }]) => (
                <option key={title} value={nth}>
                  {nth + 1}. {title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <IconButton
          icon="back"
          label="Previous lesson"
          disabled={index <= 0}
          onClick={() => openLesson(index - 1)}
        />
        <IconButton
          icon="forward"
          label="Next lesson"
          disabled={index === lessons.value.length - 1}
          onClick={() => openLesson(index + 1)}
        />
      </div>
      <HomeworkPicker />
    </Panel>
  );
}

function Settings(): JSX.Element {
  return (
    <>
      <Panel heading="Show" manual="learn">
        <Segments
          label="Show"
          choices={{ search: 'The search', routes: 'The routes' }}
          value={current().scene.learn.show}
          onChange={show}
        />
      </Panel>
      {showsRoutes.value && <PlayerPanel />}
      <HeuristicPanel />
      <RoutePanels />
      {showsRoutes.value && <GhostPanel />}
      <PhysicsPanel />
      <LevelPanel />
      <RunPanel />
    </>
  );
}

function View(): JSX.Element {
  return showsRoutes.value ? <RoutesView /> : <SearchView />;
}

/** The homework's panels must come first, so without a sidebar beside the view they stand above it. */
function HomeworkSpace(props: {
  panels: JSX.Element;
  settings?: JSX.Element;
  view: JSX.Element;
}): JSX.Element {
  const isBeside = showsSettings.value && !isNarrow.value;
  return (
    <Workspace top={isBeside && props.panels} settings={props.settings}>
      {!isBeside && <div class="panels-above">{props.panels}</div>}
      {props.view}
    </Workspace>
  );
}

export function Learn(): JSX.Element {
  const stage = current().scene.homework?.stage;
  if (stage === 'doing') {
    return <HomeworkSpace panels={<Worksheet />} settings={<StagePanel />} view={<View />} />;
  }
  if (stage === 'grading')
    return <HomeworkSpace panels={<GradingPanels />} view={<GradingView />} />;
  if (stage === 'setting') {
    const settings = (
      <>
        <LevelPanel />
        <PhysicsPanel />
      </>
    );
    return <HomeworkSpace panels={<AssignmentForm />} settings={settings} view={<View />} />;
  }
  return (
    <Workspace top={<LessonPicker />} leadsWithTop settings={<Settings />}>
      <View />
    </Workspace>
  );
}
