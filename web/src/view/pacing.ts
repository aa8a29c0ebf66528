// Where a drawing holds up the whole page, as it does without a graphics card, the picture makes
// way for the figures that follow a slider.

import { computed, signal } from '@preact/signals';
import { isSliding } from '../scene/sliding';

/** Over two frames of a 60 Hz display. */
const slowFrameMs = 36;
/** The rest after a slow drawing, in multiples of the time that it took. */
const restFactor = 4;

const wasSlow = signal(false);
let restsUntil = 0;

/** Playback then stands still, or the marks over the picture would run ahead of it. */
export const isPictureSparing = computed(() => isSliding.value && wasSlow.value);

export function isPictureResting(): boolean {
  return isSliding.peek() && performance.now() < restsUntil;
}

/** Call as a drawing begins. Most of its time is spent in the browser, before the next frame. */
export function timeDrawing(): void {
  if (!isSliding.peek()) return;
  const began = performance.now();
  requestAnimationFrame(() => {
    const tookMs = performance.now() - began;
    wasSlow.value = tookMs > slowFrameMs;
    if (wasSlow.value) restsUntil = performance.now() + restFactor * tookMs;
  });
}
