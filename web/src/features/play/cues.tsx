// The guide's cues: labels on the level where the next inputs fall, and lanes that slide toward now.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { clamp } from '../../base/clamp';
import type { Input } from '../../engine/types';
import type { PlayableRoute } from '../../scene/routes';
import { buttonOf, lanesOf } from '../../ui/lanes';
import { framesPerSecond } from '../../view/clock';
import { camera } from '../../view/framing';
import { picture } from '../../view/picture';
import { ghostFrame } from '../../view/play-clock';
import { heldButtons } from './controls';

const aheadSeconds = 2.2;
const behindSeconds = 0.3;
const mostLabels = 3;
/** A cue's ring closes over this time. */
const ringSeconds = 0.8;

function wordsFor({ action }: Input): string {
  return action.startsWith('START')
    ? buttonOf(action)
    : `Let go of ${buttonOf(action).toLowerCase()}`;
}

export function CueLabels({ route }: { route: PlayableRoute }): JSX.Element {
  const { x, y, scale } = camera.value;
  const secondsTo = ({ frame }: Input) => (frame - ghostFrame.value) / framesPerSecond.value;
  const { inputs } = route.measured.analysis;
  const coming = inputs.filter((input) => secondsTo(input) > -0.1).slice(0, mostLabels);
  return (
    <div class={`slot-${route.slot}`} aria-hidden="true">
      {coming.map((input) => {
        const place = picture.value?.position(route.slot, input.frame) ?? { x, y };
        const style = {
          '--x': `${(place.x - x) * scale}px`,
          top: `${(place.y - y) * scale}px`,
          '--wait': clamp(secondsTo(input) / ringSeconds, 0, 1),
          // Neighbours stand at different heights, so that their labels do not collide.
          '--tier': inputs.indexOf(input) % mostLabels,
        };
        const kind = input.action.startsWith('START') ? 'press' : 'release';
        return (
          <div key={`${input.frame} ${input.action}`} class={`cue ${kind}`} style={style}>
            <span>{wordsFor(input)}</span>
          </div>
        );
      })}
    </div>
  );
}

export function CueLanes({ route }: { route: PlayableRoute }): JSX.Element {
  const lanes = useMemo(() => lanesOf(route.measured.analysis), [route.measured]);
  const first = ghostFrame.value - behindSeconds * framesPerSecond.value;
  const frames = (aheadSeconds + behindSeconds) * framesPerSecond.value;
  const percent = (length: number) => `${(100 * length) / frames}%`;
  const held: ReadonlySet<string> = heldButtons.value;
  return (
    <div
      class={`cue-lanes slot-${route.slot}`}
      role="img"
      aria-label="The coming inputs. Hold each button while its bar crosses the line."
      style={{ '--now': percent(behindSeconds * framesPerSecond.value) }}
    >
      {lanes.map(({ button, holds }) => (
        <div key={button} class={held.has(button.toLowerCase()) ? 'held' : ''}>
          <b>{button}</b>
          <div>
            {holds
              .filter(({ from, to }) => to > first && from < first + frames)
              .map(({ from, to }) => (
                <i key={from} style={{ left: percent(from - first), width: percent(to - from) }} />
              ))}
          </div>
        </div>
      ))}
    </div>
  );
}
