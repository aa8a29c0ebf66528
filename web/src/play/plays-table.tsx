import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { physicsLabel } from '../engine/catalog';
import { chooseFile } from '../scene/files';
import { attempt } from '../scene/notice';
import { counted, formatCount, framesAsSeconds } from '../ui/format';
import { IconButton } from '../ui/icon';
import { TableHead } from '../ui/table-head';
import {
  deletePlay,
  exportPlays,
  importPlays,
  loadPlays,
  plays,
  storageFault,
  unreadableCount,
} from './library';
import { measurePlay, racePlay, timeOf } from './measuring';
import type { Play } from './play-file';

const pageSize = 25;
const outcomes = { goal: 'Finished', dead: 'Died', stopped: 'Stopped' };
const modes = { guide: 'guided', race: 'race', alone: 'alone' };
const headings = ['When', 'Level', 'Physics', 'Result', 'Time', 'Coins', 'Actions'];

function Row({ play }: { play: Play }): JSX.Element {
  return (
    <tr data-outcome={play.outcome} data-frames={play.frames}>
      <th scope="row">{timeOf(play)}</th>
      <td>
        <bdi>{play.course.level.name}</bdi>
      </td>
      <td>
        <bdi>{physicsLabel(play.course.physics)}</bdi>
      </td>
      <td>
        <span class={play.outcome === 'goal' ? 'roomy' : ''}>{outcomes[play.outcome]}</span>{' '}
        <span class="quiet">· {modes[play.mode]}</span>
      </td>
      <td>{framesAsSeconds(play.frames, play.frames_per_second)}</td>
      <td>{formatCount(play.coins)}</td>
      <td class="actions">
        <button type="button" class="link" onClick={() => measurePlay(play)}>
          Measure
        </button>
        <button type="button" class="link" onClick={() => racePlay(play)}>
          Race
        </button>
        <IconButton
          icon="close"
          label={`Delete the play of ${timeOf(play)}`}
          onClick={() => deletePlay(play)}
        />
      </td>
    </tr>
  );
}

function Rows(): JSX.Element {
  const shown = useSignal(pageSize);
  const showMore = () => {
    shown.value += 4 * pageSize;
  };
  return (
    <div class="table-scroller">
      <table aria-label="Your plays">
        <TableHead headings={headings} />
        <tbody>
          {plays.value.slice(0, shown.value).map((play) => (
            <Row key={play.id} play={play} />
          ))}
        </tbody>
      </table>
      {plays.value.length > shown.value && (
        <button type="button" class="link" onClick={showMore}>
          Show more of {counted(plays.value.length, 'play')}
        </button>
      )}
    </div>
  );
}

function chooseImport(): void {
  chooseFile((file) => attempt(`${file.name} could not be imported`, () => importPlays(file)));
}

export function PlaysTable(): JSX.Element {
  useEffect(() => {
    loadPlays();
  }, []);
  const isEmpty = plays.value.length === 0;
  return (
    <section class="plays" aria-label="Your plays">
      <div class="plays-heading">
        <h2>Your plays</h2>
        <p class="note">Every play is kept in this browser. Nothing leaves your machine.</p>
        <button type="button" disabled={isEmpty} onClick={exportPlays}>
          Export all
        </button>
        <button type="button" onClick={chooseImport}>
          Import…
        </button>
      </div>
      {storageFault.value && <p class="fault">{storageFault.value}</p>}
      {unreadableCount.value > 0 && (
        <p class="note">
          This version of Leeway cannot read {counted(unreadableCount.value, 'stored play')}, and
          leaves that alone.
        </p>
      )}
      {!isEmpty && <Rows />}
    </section>
  );
}
