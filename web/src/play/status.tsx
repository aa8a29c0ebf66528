// What the Play tab says above and over the picture.

import type { JSX } from 'preact';
import type { Button } from '../engine/types';
import type { Play } from '../library/records';
import { listedRoutes } from '../scene/routes';
import { current } from '../scene/store';
import { counted, framesAsSeconds } from '../ui/format';
import { RouteName } from '../ui/route-name';
import { framesPerSecond } from '../view/clock';
import { hasKeys, usefulButtons } from './controls';
import { measurePlay } from './measuring';
import {
  coinCount,
  companion,
  isPlayable,
  lastPlay,
  pause,
  phase,
  playFrame,
  restart,
  resume,
} from './session';

function Aim(): JSX.Element {
  const route = companion.value;
  const { mode, route: slot } = current().scene.play;
  const isMissing = mode !== 'alone' && listedRoutes.value[slot]?.failure;
  if (!route) return <>Reach the flag. {isMissing && 'No route was found to go with you.'}</>;
  const name = <RouteName slot={route.slot} label={route.label} />;
  if (mode === 'guide') {
    return <>Follow {name} to the flag: press and let go as you reach each cue.</>;
  }
  const { frames, outcome } = route.measured.analysis;
  const time = framesAsSeconds(frames, framesPerSecond.value);
  return (
    <>
      Race {name} to the flag. {outcome === 'goal' && `It takes ${time}.`}
    </>
  );
}

function Margin({ play }: { play: Play }): JSX.Element | null {
  const route = companion.value;
  if (route?.measured.analysis.outcome !== 'goal') return null;
  const behind = play.frames - route.measured.analysis.frames;
  const gap = framesAsSeconds(Math.abs(behind), play.frames_per_second);
  const words = behind === 0 ? 'level with' : `${gap} ${behind > 0 ? 'behind' : 'ahead of'}`;
  return (
    <>
      , {words} <RouteName slot={route.slot} label={route.label} />
    </>
  );
}

function Result({ play }: { play: Play }): JSX.Element {
  const time = framesAsSeconds(play.frames, play.frames_per_second);
  const coins = play.coins > 0 ? ` with ${counted(play.coins, 'coin')}` : '';
  if (play.outcome === 'dead')
    return (
      <>
        You died after {time}
        {coins}.
      </>
    );
  if (play.outcome === 'stopped') return <>The play has reached its limit, after {time}.</>;
  return (
    <>
      You finished in {time}
      {coins}
      <Margin play={play} />.
    </>
  );
}

export function Headline(): JSX.Element {
  const play = phase.value === 'over' ? lastPlay.value : undefined;
  return (
    <p class="summary" aria-live="polite" data-phase={phase.value}>
      {play ? <Result play={play} /> : <Aim />}
    </p>
  );
}

export function Readout(): JSX.Element {
  const { coins } = current().level;
  return (
    <p class="readout">
      {framesAsSeconds(Math.ceil(playFrame.value), framesPerSecond.value)}
      {coins > 0 && ` · ${coinCount.value} of ${counted(coins, 'coin')}`}
    </p>
  );
}

export function Prompt(): JSX.Element | null {
  const play = lastPlay.value;
  if (phase.value === 'running') return null;
  if (phase.value === 'over' && play) {
    return (
      <div class="prompt">
        <button type="button" class="primary" onClick={restart}>
          Play again <kbd>R</kbd>
        </button>
        <button type="button" onClick={() => measurePlay(play)}>
          Measure this play
        </button>
      </div>
    );
  }
  const invitation = phase.value === 'paused' ? 'Paused. Move to carry on.' : 'Move to start.';
  const text = hasKeys.value ? invitation : 'Click the level, or tab to it, to play by keyboard.';
  return <p class="prompt">{isPlayable.value ? text : 'The player does not fit at the start.'}</p>;
}

const keyHints: [Button, string, string][] = [
  ['left', '← →', 'move'],
  ['up', '↑ ↓', 'up and down'],
  ['jump', 'Space', 'jump'],
  ['run', 'Shift or X', 'run'],
  ['dash', 'C', 'dash'],
];

export function PlayBar(): JSX.Element {
  const isPaused = phase.value === 'paused';
  return (
    <div class="play-bar">
      <button type="button" onClick={restart}>
        Restart <kbd>R</kbd>
      </button>
      <button
        type="button"
        disabled={!isPaused && phase.value !== 'running'}
        onClick={isPaused ? resume : pause}
      >
        {isPaused ? 'Resume' : 'Pause'} <kbd>P</kbd>
      </button>
      <p class="key-hints">
        {keyHints
          .filter(([button]) => usefulButtons.value.includes(button))
          .map(([button, keys, meaning]) => (
            <span key={button}>
              <kbd>{keys}</kbd> {meaning}
            </span>
          ))}
        <span>or a gamepad</span>
      </p>
    </div>
  );
}
