// Whether the timing error's slider is on the move. Finish rates follow it; searches wait for it.

import { batch, signal } from '@preact/signals';
import { withTimingError } from './edits';
import { editInGesture } from './store';

/** Longer than the gaps between a held key's repeats, or the steps of a slow drag. */
const restMs = 250;

export const isSliding = signal(false);

let rest: ReturnType<typeof setTimeout> | undefined;

export function slideTimingError(timingError: number): void {
  clearTimeout(rest);
  rest = setTimeout(() => {
    isSliding.value = false;
  }, restMs);
  batch(() => {
    isSliding.value = true;
    editInGesture((scene) => withTimingError(scene, timingError));
  });
}
