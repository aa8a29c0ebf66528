import type { JSX } from 'preact';
import { capitalised, formatCount, formatPercent } from '../../base/format';
import type { ScorecardReport } from '../../engine/types';
import { ShareBar } from '../../ui/share-bar';
import { TableHead } from '../../ui/table-head';
import { featureNames, features, verdictOn } from './wording';

const headings = ['Feature', 'Failed', 'Verdict', 'Chance early', 'Chance late'];
/** With fewer, a verdict rests mostly on the warm-up. */
const fewTries = 10;
const guesses = { weakness: 'Assumed hard', strength: 'Assumed easy' };
const verdictClasses = { weakness: 'tight', strength: 'roomy' };

function Chance({ share }: { share: number }): JSX.Element {
  return (
    <td class="rate">
      <ShareBar share={share} />
      {formatPercent(share)}
    </td>
  );
}

export function LearnedTable({ label, of }: { label: string; of: ScorecardReport }): JSX.Element {
  return (
    <div class="table-scroller">
      <table class="learned" aria-label={label}>
        <TableHead headings={headings} />
        <tbody>
          {features.map((feature) => {
            const { tries, failures, risk, early, late } = of.learned[feature];
            const verdict = verdictOn(risk);
            return (
              <tr key={feature}>
                <th scope="row">{capitalised(featureNames[feature])}</th>
                <td title="Older tries fade, so that it keeps up as you improve">
                  {formatCount(failures)} of {formatCount(tries)}
                </td>
                <td class={verdict ? verdictClasses[verdict] : 'quiet'}>
                  {verdict ? (tries < fewTries ? guesses[verdict] : `A ${verdict}`) : 'Neither'}
                </td>
                <Chance share={early} />
                <Chance share={late} />
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
