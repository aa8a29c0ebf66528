import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { catalog, physicsName } from '../engine/catalog';
import { isSameLevel } from '../scene/edits';
import { save } from '../scene/files';
import { openReadLevel } from '../scene/opening';
import { current } from '../scene/store';
import { counted, formatCount } from '../ui/format';
import { IconButton } from '../ui/icon';
import {
  type Batch,
  type BatchRow,
  batch,
  checkAgainUnder,
  closeBatch,
  mostLevels,
  statusOf,
} from './batch';
import { batchCsv, columns, sorted, statusWords } from './columns';

const pageSize = 200;

function Row({ row, state }: { row: BatchRow; state: Batch }): JSX.Element {
  const { read } = row;
  const { level } = current().scene;
  const isOpen = read?.level.name === level.name && isSameLevel(read.level, level);
  const [name, ...rest] = columns.map(({ text }) => text(row));
  const open = () => read && openReadLevel(read, state.physics ?? row.verdict?.physics);
  return (
    // The whole row takes a click; its button is there for the keyboard.
    <tr data-status={statusOf(row)} aria-current={isOpen} onClick={open}>
      <th scope="row">
        <button type="button" class="link" disabled={!read}>
          <bdi>{name}</bdi>
        </button>
      </th>
      {rest.map((text, nth) => (
        <td key={columns[nth + 1]?.heading}>{text}</td>
      ))}
    </tr>
  );
}

function Rows({ state }: { state: Batch }): JSX.Element {
  const order = useSignal<{ nth: number; direction: 1 | -1 }>({ nth: 0, direction: 1 });
  const shown = useSignal(pageSize);
  const { nth, direction } = order.value;
  const column = columns[nth];
  const rows = column ? sorted(state.rows, column, direction) : state.rows;
  const sortBy = (next: number) => {
    order.value = { nth: next, direction: next === nth && direction === 1 ? -1 : 1 };
  };
  const showMore = () => {
    shown.value += 5 * pageSize;
  };
  const sense = direction === 1 ? 'ascending' : 'descending';
  return (
    <div class="batch-rows">
      <table aria-label="Levels">
        <thead>
          <tr>
            {columns.map(({ heading }, place) => (
              <th key={heading} scope="col" aria-sort={place === nth ? sense : undefined}>
                <button type="button" onClick={() => sortBy(place)}>
                  {heading}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown.value).map((row) => (
            <Row key={row.number} row={row} state={state} />
          ))}
        </tbody>
      </table>
      {rows.length > shown.value && (
        <button type="button" class="link" onClick={showMore}>
          Show more
        </button>
      )}
    </div>
  );
}

function PhysicsList({ state }: { state: Batch }): JSX.Element {
  const { scene, physics: open } = current();
  const own = typeof scene.physics === 'string' ? [] : [open];
  const choose = (name: string) =>
    checkAgainUnder(name === open.name ? scene.physics : name || undefined);
  return (
    <select
      aria-label="Physics for all the levels"
      disabled={state.shareRead < 1}
      value={state.physics ? physicsName(state.physics) : ''}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      <option value="">Each level's own physics</option>
      {[...own, ...catalog().physics].map(({ name, label }) => (
        <option key={name} value={name}>
          {label}
        </option>
      ))}
    </select>
  );
}

function Skipped({ skipped }: Batch): JSX.Element | null {
  if (skipped.length === 0) return null;
  return (
    <details>
      <summary>{counted(skipped.length, 'file')} skipped</summary>
      {skipped.slice(0, pageSize).map((text) => (
        <p key={text} class="note">
          {text}.
        </p>
      ))}
    </details>
  );
}

export function BatchTable(): JSX.Element | null {
  const state = batch.value;
  if (!state) return null;
  const byStatus = Map.groupBy(state.rows, statusOf);
  const waiting = byStatus.get('waiting')?.length ?? 0;
  const isBusy = waiting > 0 || state.shareRead < 1;
  const counts = Object.entries(statusWords).flatMap(([status, words]) => {
    const count = byStatus.get(status)?.length;
    return count ? [`${formatCount(count)} ${words.toLowerCase()}`] : [];
  });
  return (
    <section class="batch" aria-label="Levels" aria-busy={isBusy}>
      <div class="batch-heading">
        <h2>{counted(state.rows.length, 'level')}</h2>
        <p class="quiet">{counts.join(', ')}</p>
        {isBusy && (
          <progress
            aria-label="Levels checked"
            value={1 - waiting / Math.max(state.rows.length, 1)}
          />
        )}
        <PhysicsList state={state} />
        <button type="button" onClick={() => save(batchCsv(state.rows), 'csv', 'verdicts')}>
          Save as CSV
        </button>
        <IconButton icon="close" label="Close the table of levels" onClick={closeBatch} />
      </div>
      {state.isCutOff && (
        <p class="fault">
          The page checks only the first {formatCount(mostLevels)} levels. The command line has no
          limit.
        </p>
      )}
      <Rows state={state} />
      <Skipped {...state} />
    </section>
  );
}
