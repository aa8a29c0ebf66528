// The head of the open list, and the current node's children. Each row picks its node.

import type { ComponentChildren, JSX } from 'preact';
import { catalog } from '../engine/catalog';
import { current } from '../scene/store';
import { counted, formatCount } from '../ui/format';
import { noNode, type Recording, type SearchNode } from './recording';
import { pickNode, type Watched } from './watching';
import { fateInWords, formatCost, moveInWords } from './wording';

const openRows = 7;

export function moveTo(recording: Recording, { parent, held }: SearchNode): string {
  const from = recording.node(parent).held;
  return moveInWords(from, held, catalog().buttons, current().level.grid.isTopDown);
}

export function PickButton(props: { index: number; children: ComponentChildren }): JSX.Element {
  return (
    <button type="button" class="link" onClick={() => pickNode(props.index)}>
      {props.children}
    </button>
  );
}

export function OpenList({ recording, moment, picked }: Watched): JSX.Element {
  const { head, size } = recording.openList(moment, openRows);
  return (
    <section>
      <h2>
        Open list <span>{counted(size, 'node')}</span>
      </h2>
      <table aria-label="Open list">
        <thead>
          <tr>
            {['Node', 'Tile', 'g', 'h', 'f'].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {head.map(({ index, number, x, y, g, h, f }) => (
            <tr key={index} class={index === picked ? 'picked' : ''}>
              <td>
                <PickButton index={index}>{formatCount(number)}</PickButton>
              </td>
              <td>
                {Math.floor(x)},{Math.floor(y)}
              </td>
              <td>{formatCost(g, 1)}</td>
              <td>{formatCost(h, 1)}</td>
              <td>
                <b>{formatCost(f, 1)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Children({ recording, moment, picked }: Watched): JSX.Element {
  const children = Array.from({ length: moment.nodes - moment.firstChild }, (_, nth) =>
    recording.node(moment.firstChild + nth),
  );
  const parent = moment.current === noNode ? undefined : recording.node(moment.current);
  return (
    <section>
      <h2>Children {parent && <span>of node {formatCount(parent.number)}</span>}</h2>
      <table aria-label="Children">
        <thead>
          <tr>
            {['Move', 'f', 'Fate'].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {children.map((child) => (
            <tr key={child.index} class={child.index === picked ? 'picked' : ''}>
              <td>
                <PickButton index={child.index}>{moveTo(recording, child)}</PickButton>
              </td>
              <td>{formatCost(child.f, 1)}</td>
              <td class={child.number > 0 ? 'roomy' : 'quiet'}>{fateInWords(recording, child)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
