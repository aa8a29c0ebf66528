// Whom the rating's simulated players are fitted to, and fitting them to the library's plays.

import type { JSX } from 'preact';
import { counted, formatMs, formatPercent } from '../../base/format';
import { ask } from '../../engine/engine';
import type { People, PeopleFit } from '../../engine/types';
import { save } from '../../scene/files';
import { notice } from '../../scene/notice';
import { current, edit } from '../../scene/store';
import { Task, TaskProgress } from '../../ui/task';
import { type Play, recordStores } from '../library';

const fitting = new Task();
/** A fit rates every level some twenty times, so only the latest plays count. */
const mostPlays = 200;
const leastPlays = 5;

/** A guided play follows cues, and the endless runner's level changes to suit its player. */
function usablePlays(): Play[] {
  const plays = recordStores.plays.items.value;
  return plays.filter(({ mode }) => mode === 'alone' || mode === 'race').slice(0, mostPlays);
}

function rateFor(people: People | undefined): void {
  edit((scene) => ({ ...scene, people }));
}

function announce(fit: PeopleFit): void {
  const text =
    `Fitted to ${counted(fit.plays, 'play')}, of which ${fit.won} won. The rating now expects ` +
    `${formatPercent(fit.fitted.predicted)} of them to, where it expected ` +
    `${formatPercent(fit.built_in.predicted)}.`;
  const run = () => save(JSON.stringify(fit, null, 2), 'json', 'leeway people');
  notice.value = { kind: 'info', text, actions: [{ label: 'Save the fit', run }] };
}

function fitToLibrary(): Promise<void> {
  return fitting.run('Fitting', 'The rating could not be fitted', async (watching) => {
    const plays = usablePlays().map(({ course, inputs, frames }) => ({ course, inputs, frames }));
    const fit = await ask('fit', { plays }, watching);
    rateFor(fit.people);
    announce(fit);
  });
}

function Source({ people }: { people?: People }): JSX.Element {
  if (!people) {
    return (
      <>
        They were fitted to 395 plays by people in the Mario AI Framework’s game. In another game,
        trust the ranking of levels more than any one figure.
      </>
    );
  }
  return (
    <>
      They have a fit of their own: {formatMs(people.timing_error)} of timing error, and a lapse in{' '}
      {formatPercent(people.lapses)} of their moves.{' '}
      <button type="button" class="link" onClick={() => rateFor(undefined)}>
        Use the built-in fit
      </button>
    </>
  );
}

export function Fit(): JSX.Element {
  const count = usablePlays().length;
  return (
    <>
      <p class="note">
        Unlike ghosts, these players see the screen, react late and have lapses.{' '}
        <Source people={current().scene.people} />
      </p>
      <TaskProgress task={fitting} />
      {count < leastPlays ? (
        <p class="note">
          With {leastPlays} unguided plays in your library, yours or imported, you can fit them to
          those.
        </p>
      ) : (
        !fitting.state.value && (
          <button type="button" class="fit" onClick={fitToLibrary}>
            Fit them to the {counted(count, 'play')} in your library
          </button>
        )
      )}
    </>
  );
}
