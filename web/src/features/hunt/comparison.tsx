// Every agent's means over the same hunts, beside the user's own.

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { counted, formatPercent } from '../../base/format';
import { ask } from '../../engine/engine';
import type { Hunter, HuntResult } from '../../engine/types';
import { current } from '../../scene/store';
import { ShareBar } from '../../ui/share-bar';
import { TableHead } from '../../ui/table-head';
import { Task, TaskProgress } from '../../ui/task';
import { ownPlays } from '../people';
import { huntRequest } from './hunt-game';

export const hunterNames: Record<Hunter, string> = {
  roamer: 'Roamer',
  'heat-only': 'Roamer, heat only',
  random: 'Random walker',
};

const runs = 20;
const comparing = new Task();
const compared = signal<{ question: string; results: HuntResult[] } | undefined>(undefined);

function question(): string {
  return JSON.stringify({ ...huntRequest(current().scene, runs), hunter: undefined });
}

function compare(): Promise<void> {
  const request = huntRequest(current().scene, runs);
  const asked = question();
  const hunters = Object.keys(hunterNames) as Hunter[];
  return comparing.run('The agents are hunting', 'The agents could not hunt', async (watching) => {
    const results: HuntResult[] = [];
    for (const hunter of hunters) {
      const onProgress = ({ share }: { share: number }) =>
        watching.onProgress({ share: (results.length + share) / hunters.length });
      results.push(await ask('hunt', { ...request, hunter }, { ...watching, onProgress }));
      compared.value = { question: asked, results: [...results] };
    }
  });
}

function OwnRow(): JSX.Element | null {
  const won = ownPlays.value.filter(({ mode, outcome }) => mode === 'hunt' && outcome === 'goal');
  if (won.length === 0) return null;
  const seconds = won.reduce((sum, play) => sum + play.frames / play.frames_per_second, 0);
  return (
    <tr>
      <th scope="row">You</th>
      <td>{won.length}</td>
      <td>{(seconds / won.length).toFixed(1)}&nbsp;s</td>
      <td colSpan={3} />
    </tr>
  );
}

function Table({ results }: { results: HuntResult[] }): JSX.Element {
  const early = `Seen after ${results[0]?.early_seconds} s`;
  return (
    <div class="table-scroller">
      <table class="learned" aria-label="Hunters">
        <TableHead headings={['Hunter', 'Won', 'Time', 'Map seen', early, 'Dash to a coin']} />
        <tbody>
          {results.map((result) => (
            <tr key={result.hunter}>
              <th scope="row">{hunterNames[result.hunter]}</th>
              <td>
                {result.won} of {result.runs}
              </td>
              <td>{result.mean_seconds.toFixed(1)}&nbsp;s</td>
              <td>{formatPercent(result.coverage)}</td>
              <td class="rate">
                <ShareBar share={result.early_coverage} />
                {formatPercent(result.early_coverage)}
              </td>
              <td>{result.mean_dash_seconds?.toFixed(2) ?? '–'}&nbsp;s</td>
            </tr>
          ))}
          <OwnRow />
        </tbody>
      </table>
    </div>
  );
}

export function Comparison(): JSX.Element {
  const answer = compared.value?.question === question() ? compared.value : undefined;
  return (
    <section class="play-section" aria-label="Compare the agents">
      <div class="plays-heading">
        <h2>Compare the agents</h2>
        <p class="note">Means over {counted(runs, 'hunt')}. A hunt is lost after 10 minutes.</p>
        <button type="button" onClick={compare}>
          Run the hunts
        </button>
      </div>
      <TaskProgress task={comparing} />
      {answer && <Table results={answer.results} />}
    </section>
  );
}
