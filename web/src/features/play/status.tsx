// What a play of the open level says above and over the picture.

import type { JSX } from 'preact';
import { counted, framesAsSeconds } from '../../base/format';
import { ghostRoute } from '../../scene/games';
import { listedRoutes } from '../../scene/routes';
import { current } from '../../scene/store';
import { RouteName } from '../../ui/route-name';
import { framesPerSecond } from '../../view/clock';
import { phase, playFrame } from '../../view/play-clock';
import type { Play } from '../library';
import { coinCount, lastPlay } from './session';

function Aim(): JSX.Element {
  const route = ghostRoute.value;
  const { mode, route: slot } = current().scene.play;
  const isMissing = mode !== 'alone' && listedRoutes.value[slot]?.failure;
  if (!route) return <>Reach the flag. {isMissing && 'No route was found to go with you.'}</>;
  const name = <RouteName slot={route.slot} label={route.label} />;
  const { frames, outcome } = route.measured.analysis;
  if (outcome !== 'goal') return <>Reach the flag. {name} goes with you, but does not get there.</>;
  if (mode === 'guide') {
    return <>Follow {name} to the flag: press and let go as you reach each cue.</>;
  }
  const time = framesAsSeconds(frames, framesPerSecond.value);
  return (
    <>
      Race {name} to the flag. It takes {time}.
    </>
  );
}

function Margin({ play }: { play: Play }): JSX.Element | null {
  const route = ghostRoute.value;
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
  return play ? <Result play={play} /> : <Aim />;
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
