// What the runner has learned, of the user and of a simulated player.

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { counted, formatMs } from '../../base/format';
import { catalog } from '../../engine/catalog';
import { ask } from '../../engine/engine';
import type { ScorecardReport, SimulatedRuns } from '../../engine/types';
import { settingsOf } from '../../scene/carrying';
import { attempt } from '../../scene/notice';
import { openScene } from '../../scene/opening';
import { current } from '../../scene/store';
import { StylePicker } from '../../ui/style-picker';
import { Task, TaskProgress } from '../../ui/task';
import { useAnswer } from '../../ui/use-answer';
import { restart } from '../play';
import { LearnedTable } from './learned-table';
import { forgetScorecard, scorecard, warmingUp } from './scorecard';
import { lessonInWords } from './wording';

const simulating = new Task();
const simulated = signal<(SimulatedRuns & { fixedBlocks: number }) | undefined>(undefined);

function WarmUpNote({ of: { scorecard: card } }: { of: ScorecardReport }): JSX.Element | null {
  if (!card.warm_up) return null;
  return (
    <p class="note">
      A simulated player of matching skill, with {formatMs(card.warm_up.timing_error)} of timing
      error, tried {counted(card.warm_up.blocks, 'block')} to warm it up. What it found hard is
      assumed of a player at first, and counts for less with every real failure.
    </p>
  );
}

export function OwnFindings(): JSX.Element {
  const card = scorecard.value;
  const learned = useAnswer(
    (signal) => ask('describe_scorecard', { scorecard: card }, { signal }),
    [card],
  );
  return (
    <section class="play-section" aria-label="What it has learned of you">
      <div class="plays-heading">
        <h2>What it has learned of you</h2>
        <p class="note">{card ? `From ${counted(card.runs, 'run')}.` : 'Nothing yet.'}</p>
        {card && (
          <button type="button" onClick={() => forgetScorecard().then(restart)}>
            Forget it
          </button>
        )}
      </div>
      {learned && (
        <>
          {card && <p>{lessonInWords(learned, 'you')}</p>}
          <LearnedTable label="What it has learned of you" of={learned} />
          <WarmUpNote of={learned} />
        </>
      )}
      <TaskProgress task={warmingUp} />
    </section>
  );
}

function simulate(style: string): Promise<void> {
  return simulating.run(
    `The simulated ${style} is playing`,
    'It could not play',
    async (watching) => {
      const request = { style, seed: current().scene.seed };
      const [adaptive, fixed] = await Promise.all([
        ask('simulate_runs', request, watching),
        ask('simulate_runs', { ...request, adapts: false }, { signal: watching.signal }),
      ]);
      simulated.value = { ...adaptive, fixedBlocks: fixed.mean_blocks };
    },
  );
}

function watchBestRun({ name, best_run: { course, inputs } }: SimulatedRuns): Promise<void> {
  return attempt('The run could not be opened', () =>
    openScene(() => ({
      ...settingsOf(current().scene, course.level),
      ...course,
      tab: 'explore',
      routes: [{ name, visible: true, inputs }],
      explore: { ...current().scene.explore, watch: 0, ghosts: 'none' },
    })),
  );
}

export function SimulatedFindings(): JSX.Element {
  const runs = simulated.value;
  return (
    <section class="play-section" aria-label="Try it on a simulated player">
      <h2>Try it on a simulated player</h2>
      <div class="narrow-controls">
        <StylePicker
          styles={catalog().styles.platformer}
          usual="hopper"
          action="Play 20 runs"
          onChoose={simulate}
        />
        <TaskProgress task={simulating} />
      </div>
      {runs && (
        <>
          <p>
            {runs.name} cleared {runs.mean_blocks.toFixed(1)} blocks a run, against{' '}
            {runs.fixedBlocks.toFixed(1)} with fixed chances. {lessonInWords(runs, 'that player')}{' '}
            <button type="button" class="link" onClick={() => watchBestRun(runs)}>
              Watch the best run
            </button>
          </p>
          <LearnedTable label={`What it has learned of ${runs.name}`} of={runs} />
          <WarmUpNote of={runs} />
        </>
      )}
    </section>
  );
}
