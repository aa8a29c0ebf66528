import type { JSX } from 'preact';
import { formatCount, framesAsSeconds } from '../../base/format';
import { physicsLabel } from '../../engine/catalog';
import { IconButton } from '../../ui/icon';
import { HelpedHeading } from '../../ui/manual-link';
import { usePaging } from '../../ui/paging';
import { TableHead } from '../../ui/table-head';
import { discard, LibraryFaults, LibraryTransfer, type Play, recordStores } from '../library';
import { measurePlay, racePlay, timeOf } from './measuring';

const plays = recordStores.plays.items;
const pageSize = 25;
const outcomes = { goal: 'Finished', dead: 'Died', stopped: 'Stopped' };
const modes = {
  guide: 'guided',
  race: 'race',
  alone: 'alone',
  runner: 'endless',
  hunt: 'coin hunt',
};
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
      <td class="coins">{formatCount(play.coins)}</td>
      <td class="actions">
        <span class={play.mode === 'hunt' ? 'unseen' : ''}>
          <button type="button" class="link" onClick={() => measurePlay(play)}>
            Measure
          </button>
          <button type="button" class="link" onClick={() => racePlay(play)}>
            Race
          </button>
        </span>
        <IconButton
          icon="close"
          label={`Delete the play of ${timeOf(play)}`}
          onClick={() => discard('plays', play)}
        />
      </td>
    </tr>
  );
}

function Rows(): JSX.Element {
  const [shown, moreButton] = usePaging(plays.value, pageSize, 'play');
  return (
    <div class="table-scroller">
      <table aria-label="Your plays">
        <TableHead headings={headings} />
        <tbody>
          {shown.map((play) => (
            <Row key={play.id} play={play} />
          ))}
        </tbody>
      </table>
      {moreButton}
    </div>
  );
}

export function PlaysTable(): JSX.Element {
  const isEmpty = plays.value.length === 0;
  return (
    <section class="plays" aria-label="Your plays">
      <div class="plays-heading">
        <HelpedHeading text="Your plays" manual="play#your-plays" />
        <p class="note">
          Every play is kept in your library, in this browser. Nothing leaves your machine.
        </p>
        <LibraryTransfer />
      </div>
      <LibraryFaults />
      {!isEmpty && <Rows />}
    </section>
  );
}
