import type { JSX } from 'preact';
import { counted, formatCount } from '../../base/format';
import { noNode } from '../../scene/recording';
import { slotLetter } from '../../scene/routes';
import { RouteName } from '../../ui/route-name';
import { adjust, type SearchPane, searchPanes, type Watched } from '../../view/search-clock';
import { studies } from '../heuristic';
import { boundInWords } from './textbook-wording';
import { costInWords, formatCost } from './wording';

function standing({ recording, moment }: Watched): string {
  const { ending } = recording.result;
  if (moment.current === noNode) return moment.step > 0 ? 'sampling' : 'not started';
  const cost =
    recording.loop === 'bidirectional' && moment.isOver
      ? `cost ${formatCost(recording.columns.bound[moment.step - 1] ?? 0)}`
      : costInWords(recording, recording.node(moment.current));
  if (!moment.isOver) return boundInWords(recording, moment) ?? `now at ${cost}`;
  return { found: `route of ${cost}`, exhausted: 'no route', gave_up: 'gave up', cut: 'cut off' }[
    ending
  ];
}

function Figures({ watched, progress, error }: SearchPane): JSX.Element {
  if (error) return <span class="figures">Failed: {error}.</span>;
  if (progress || !watched) {
    return <span class="figures">Recording… {progress && counted(progress.expanded, 'node')}</span>;
  }
  const { now, peak } = watched.recording.memoryAt(watched.moment.wholeSteps);
  return (
    <span class={`figures ${watched.moment.isOver ? 'final' : ''}`}>
      <b>{formatCount(watched.moment.expanded)}</b> expanded · {standing(watched)} ·{' '}
      <span title="The nodes in its memory now, and the most there have been">
        holds <b>{formatCount(now)}</b>
        {peak > now && `, peak ${formatCount(peak)}`}
      </span>
    </span>
  );
}

/** A search's name and running totals. Pressing it turns the details below to that search. */
export function PaneHeading({ pane }: { pane: number }): JSX.Element | null {
  const shown = searchPanes.value[pane];
  if (!shown) return null;
  const { slot, label, isFocused, isBusy, watched } = shown;
  const result = watched?.recording.result;
  // Only a check can vouch for the user's own heuristic.
  const studied = studies.value[slot];
  const check = !studied?.isBusy && result?.parameters.h && studied?.study?.check;
  const verdict = check || result;
  // A check vouches only for this level, start and goal.
  const assurance = check ? 'this route: optimal' : 'optimal';
  return (
    <button
      type="button"
      class={`pane-heading slot-${slot} ${isBusy ? 'stale' : ''}`}
      aria-pressed={isFocused}
      aria-busy={isBusy}
      data-expanded={isBusy ? undefined : watched?.moment.expanded}
      onClick={() => adjust({ focus: pane, picked: 0 })}
    >
      <span class="title">
        <span class="quiet">{slotLetter(slot)}:</span>
        <RouteName slot={slot} label={label} />
        {result?.first_route_only && (
          <span
            class="badge fair"
            title="Forgiving starts from Calm's route. The swarm search that improves it is not recorded."
          >
            first route only
          </span>
        )}
        {verdict && !result?.first_route_only && (
          <span
            class={`badge ${verdict.optimal ? 'roomy' : 'quiet'}`}
            title={verdict.optimal_reason}
          >
            {verdict.optimal ? assurance : 'not always optimal'}
          </span>
        )}
      </span>
      <Figures {...shown} />
    </button>
  );
}
