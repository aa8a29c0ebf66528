import type { JSX } from 'preact';
import type { Recording } from '../../scene/recording';
import { HelpedHeading } from '../../ui/manual-link';
import type { Watched } from '../../view/search-clock';
import { type CodeLine, textbookCode } from './textbook-code';
import { formulaOf } from './wording';

const mctsCode: CodeLine[] = [
  { depth: 0, text: 'the tree is the start alone', runs: ['start'] },
  { depth: 0, text: 'while any move is untried:', runs: [] },
  { depth: 1, text: 'go down by UCT to such a move', runs: ['take'] },
  { depth: 1, text: 'try it, which gives a child', runs: ['grow'] },
  { depth: 1, text: 'if it is dead, drop it', runs: ['dead'] },
  { depth: 1, text: 'if its cell is full, drop it', runs: ['crowded'] },
  { depth: 1, text: 'else pass its reward up the tree', runs: ['opened'] },
  { depth: 1, text: 'if it is the goal, return its path', runs: ['test'] },
  { depth: 0, text: 'there is no route', runs: ['fail'] },
];

const rrtCode: CodeLine[] = [
  { depth: 0, text: 'the tree is the start alone', runs: ['start'] },
  { depth: 0, text: 'repeat:', runs: [] },
  { depth: 1, text: 'sample a random place', runs: ['sample'] },
  { depth: 1, text: 'take the node nearest to it', runs: ['take'] },
  { depth: 1, text: 'plan a short way toward it', runs: ['grow'] },
  { depth: 1, text: 'if that gets no nearer, go on', runs: ['stuck'] },
  { depth: 1, text: 'if it ends by a node, drop it', runs: ['crowded'] },
  { depth: 1, text: 'else its end is a new node', runs: ['opened'] },
  { depth: 1, text: 'if it is the goal, return its path', runs: ['test'] },
];

function codeFor(recording: Recording): CodeLine[] {
  const { family, result } = recording;
  const own = textbookCode(recording);
  if (own) return own;
  if (family !== 'best-first') return family === 'mcts' ? mctsCode : rrtCode;
  const formula = formulaOf(result.parameters);
  const least = formula === 'steps' ? 'fewest steps' : `least ${formula}`;
  return [
    { depth: 0, text: 'put the start in open', runs: ['start'] },
    { depth: 0, text: 'while open is not empty:', runs: [] },
    { depth: 1, text: `take the node of ${least}`, runs: ['take'] },
    { depth: 1, text: 'if it is the goal, return its path', runs: ['test'] },
    { depth: 1, text: 'close it, and for each child:', runs: ['close'] },
    { depth: 2, text: 'if dead or closed, drop it', runs: ['dead', 'twin_is_closed'] },
    { depth: 2, text: 'if new, put it in open', runs: ['opened'] },
    { depth: 2, text: 'if it beats its twin, replace that', runs: ['replaced_twin'] },
    { depth: 2, text: 'otherwise drop it', runs: ['twin_is_as_good'] },
    { depth: 0, text: 'there is no route', runs: ['fail'] },
  ];
}

/** The current line is lit, and the others that this step has run are marked. */
export function Pseudocode({ recording, moment }: Watched): JSX.Element {
  const last = moment.lines.at(-1);
  return (
    <section aria-label="Pseudocode">
      <HelpedHeading text="Pseudocode" manual="learn" />
      <ol class="pseudocode">
        {codeFor(recording).map(({ depth, text, runs }) => {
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
