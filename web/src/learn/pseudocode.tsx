import type { JSX } from 'preact';
import type { Line } from './moment';
import type { Watched } from './watching';
import { formulaOf } from './wording';

interface CodeLine {
  depth: number;
  text: string;
  /** What makes it run. */
  runs: Line[];
}

function codeFor(formula: string): CodeLine[] {
  const least = formula === 'steps' ? 'fewest steps' : `least ${formula}`;
  return [
    { depth: 0, text: 'put the start in open', runs: ['start'] },
    { depth: 0, text: 'while open is not empty:', runs: [] },
    { depth: 1, text: `take the node of ${least}`, runs: ['take'] },
    { depth: 1, text: 'if it is the goal, return its path', runs: ['test'] },
    { depth: 1, text: 'close it, and for each child:', runs: ['close'] },
    { depth: 2, text: 'if dead or closed, drop it', runs: ['dead', 'twin is closed'] },
    { depth: 2, text: 'if new, put it in open', runs: ['opened'] },
    { depth: 2, text: 'if it beats its twin, replace that', runs: ['replaced twin'] },
    { depth: 2, text: 'otherwise drop it', runs: ['twin is as good'] },
    { depth: 0, text: 'there is no route', runs: ['fail'] },
  ];
}

/** The current line is lit, and the others that this step has run are marked. */
export function Pseudocode({ recording, moment }: Watched): JSX.Element {
  const last = moment.lines.at(-1);
  return (
    <section aria-label="Pseudocode">
      <h2>Pseudocode</h2>
      <ol class="pseudocode">
        {codeFor(formulaOf(recording.result.parameters)).map(({ depth, text, runs }) => {
          const times = moment.lines.filter((line) => runs.includes(line)).length;
          return (
            <li
              key={text}
              class={times > 0 ? 'ran' : ''}
              style={{ '--depth': depth }}
              aria-current={last && runs.includes(last) ? 'step' : undefined}
            >
              {text}
              {times > 1 && <span>×{times}</span>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
