import type { JSX } from 'preact';
import { current } from '../scene/store';
import { capitalised, framesAsMs } from '../ui/format';
import { toScreen } from '../view/camera';
import { framesPerSecond } from '../view/clock';
import { camera } from '../view/framing';
import { guidedRoute, showStep, tightestSteps, tightnessOfStep } from './guided';

/** The width of a mark, within which another must stand higher. */
const markPx = 84;

/** Flags on the level. The list beneath has the same buttons, so the keyboard skips these. */
export function WindowMarks(): JSX.Element | null {
  const route = guidedRoute.value;
  const { scene, physics } = current();
  if (!route || route.isStale || !scene.explore.windows) return null;
  const marks = tightestSteps.value.map((step) => ({
    step,
    ...toScreen(camera.value, { x: step.x / physics.tile_px, y: step.y / physics.tile_px }),
  }));
  return (
    <div class={`slot-${route.slot}`} aria-hidden="true">
      {marks.map(({ step, x, y }, rank) => {
        const tier = marks.slice(0, rank).filter((other) => Math.abs(other.x - x) < markPx).length;
        return (
          <button
            key={step.frame}
            type="button"
            tabIndex={-1}
            class={`window-mark ${tightnessOfStep(step)}`}
            style={{ left: `${x}px`, top: `${y}px`, '--tier': tier }}
            title={capitalised(step.text)}
            onClick={() => showStep(step)}
          >
            <span class="rank">{rank + 1}</span>
            {framesAsMs(step.window_frames, framesPerSecond.value)}
          </button>
        );
      })}
    </div>
  );
}
