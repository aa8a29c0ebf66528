// The tables and charts, which the engine makes, so that they are the same as in a saved report.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Exhibit } from '../../engine/types';
import { save } from '../../scene/files';
import { TableHead } from '../../ui/table-head';
import type { Results } from './running';

function Chart(props: { svg: string; note: string; name: string; of: string }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { documentElement } = new DOMParser().parseFromString(props.svg, 'image/svg+xml');
    holder.current?.replaceChildren(documentElement);
  }, [props.svg]);
  return (
    <figure>
      <div ref={holder} />
      <figcaption class="note">
        {props.note}{' '}
        <button
          type="button"
          class="link"
          aria-label={`Save SVG of ${props.name}`}
          onClick={() => save(props.svg, 'svg', props.of, props.name)}
        >
          Save SVG
        </button>
      </figcaption>
    </figure>
  );
}

/** "0.65 (0.62–0.68)" has its interval set more quietly. */
function Figure({ label, text = '' }: { label: string; text?: string }): JSX.Element {
  const [value, spread] = text.split(/ (?=[(±])/);
  return (
    <td data-label={label}>
      {value} <span class="note">{spread && text.slice(text.indexOf(' ') + 1)}</span>
    </td>
  );
}

function Table({ title, table = [], note }: Exhibit): JSX.Element {
  const [headings = [], ...rows] = table;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls a wide table by it.
    <section class="table-scroller" aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      <table>
        <TableHead headings={headings} />
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]}>
              <th scope="row">
                <bdi>{row[0]}</bdi>
              </th>
              {headings.slice(1).map((heading, nth) => (
                <Figure key={heading} label={heading} text={row[nth + 1]} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note footnote">{note}</p>
    </section>
  );
}

export function Figures({ exhibits, prepared }: Results): JSX.Element {
  return (
    <div class="charts">
      {exhibits.map((exhibit) =>
        exhibit.svg ? (
          <Chart key={exhibit.name} {...exhibit} svg={exhibit.svg} of={prepared.experiment.name} />
        ) : (
          <Table key={exhibit.name} {...exhibit} />
        ),
      )}
    </div>
  );
}
