import type { JSX } from 'preact';
import { catalog } from '../engine/catalog';
import { Fold } from './fold';

const terms = {
  Route: 'The presses and releases that take the player from the start to the goal.',
  'Timing error': 'How early or late a player typically makes each of them.',
  Ghost: 'A replay of a route with such errors. It plays blind, and never corrects.',
  'Finish rate': 'The share of those replays that still reach the goal.',
  Window: 'How much time there is for one press or release, if all the others are on time.',
  Difficulty: 'How often simulated players, who see the game and correct, clear the level.',
};

/** For whoever has been sent a link, and has no manual. */
export function About(): JSX.Element {
  return (
    <div class="panel about">
      <Fold summary="About Leeway and its words">
        <dl>
          {Object.entries(terms).map(([term, meaning]) => (
            <div key={term}>
              <dt>{term}.</dt> <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <p class="note">
          Version {catalog().version}. Nothing that you open leaves your machine.{' '}
          <a href="licences.txt">Licences</a>
        </p>
      </Fold>
    </div>
  );
}
