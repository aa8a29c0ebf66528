// Where a search without a route got to, and the jump that stopped it, drawn over the level.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { clamp } from '../../base/clamp';
import { capitalised } from '../../base/format';
import type { BlockingJump, Unsolved } from '../../engine/types';
import { shownFailure } from '../../scene/routes';
import { middleOf, toScreen, transformOf } from '../../view/camera';
import { camera, framing } from '../../view/framing';

const labelHalfWidthPx = 130;

function Jump({ from, to, shortfall }: BlockingJump): JSX.Element {
  const a = toScreen(camera.value, middleOf(from));
  const b = toScreen(camera.value, middleOf(to));
  const peak = { x: (a.x + b.x) / 2, y: Math.min(a.y, b.y) - 2.5 * camera.value.scale };
  const { width } = framing.value.screen;
  const isInView = peak.x > 0 && peak.x < width;
  const labelX = isInView ? clamp(peak.x, labelHalfWidthPx, width - labelHalfWidthPx) : peak.x;
  return (
    <g class="blocking-jump">
      <path d={`M${a.x} ${a.y}Q${peak.x} ${peak.y} ${b.x} ${b.y}`} />
      <circle cx={a.x} cy={a.y} r={5} />
      <circle cx={b.x} cy={b.y} r={5} class="missed" />
      <text x={labelX} y={Math.max(peak.y + camera.value.scale - 10, 18)}>
        {capitalised(shortfall)}
      </text>
    </g>
  );
}

function Area({ reached }: Pick<Unsolved, 'reached'>): JSX.Element {
  const outline = useMemo(
    () =>
      reached?.runs
        ?.map(([row, first, last]) => `M${first} ${row}H${last + 1}v1H${first}z`)
        .join(''),
    [reached],
  );
  return <path class="reached" d={outline} transform={transformOf(camera.value)} />;
}

export function FailureOverlay(): JSX.Element | null {
  const failure = shownFailure.value;
  if (!failure) return null;
  return (
    <svg class="failure" role="img" aria-label="The area reached is tinted">
      <Area reached={failure.reached} />
      {failure.blocking_jump && <Jump {...failure.blocking_jump} />}
    </svg>
  );
}
