import { effect, signal, untracked } from '@preact/signals';
import type { Button } from '../../engine/types';
import { isInGame } from '../../scene/games';
import { isPlayRunning } from '../../view/play-clock';
import { hold } from './controls';
import { restart } from './session';

/** By their number in the standard layout. */
const padButtons: [number, Button][] = [
  [0, 'jump'],
  [1, 'dash'],
  [2, 'run'],
  [5, 'dash'],
  [7, 'run'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];
const padStart = 9;
const stickThreshold = 0.5;
const idlePollMs = 16;

function padHolds({ buttons, axes: [x = 0, y = 0] }: Gamepad): Button[] {
  const held = padButtons.filter(([index]) => buttons[index]?.pressed).map(([, button]) => button);
  if (Math.abs(x) > stickThreshold) held.push(x < 0 ? 'left' : 'right');
  if (Math.abs(y) > stickThreshold) held.push(y < 0 ? 'up' : 'down');
  return held;
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // An insecure page, or a frame without leave to use gamepads.
    return [];
  }
}

let wasStartDown = false;

/** Gamepads send no events, so call this for each frame of a play. */
export function pollGamepads(nowMs: number): void {
  const pads = connectedPads();
  hold('gamepads', pads.flatMap(padHolds), nowMs);
  const isStartDown = pads.some(({ buttons }) => buttons[padStart]?.pressed);
  if (isStartDown && !wasStartDown) restart();
  wasStartDown = isStartDown;
}

/** Between plays nothing is drawn, but a gamepad must still be able to start one. */
export function pollGamepadsBetweenPlays(): void {
  const padCount = signal(0);
  const count = () => {
    padCount.value = connectedPads().length;
    hold('gamepads', [], performance.now());
  };
  // Once a page asks after gamepads, the browser polls for them many times a second.
  effect(() => {
    if (!isInGame.value) return;
    const listening = new AbortController();
    for (const type of ['gamepadconnected', 'gamepaddisconnected']) {
      addEventListener(type, count, { signal: listening.signal });
    }
    untracked(count);
    return () => listening.abort();
  });
  effect(() => {
    if (padCount.value === 0 || !isInGame.value || isPlayRunning.value) return;
    const timer = setInterval(() => document.hidden || pollGamepads(performance.now()), idlePollMs);
    return () => clearInterval(timer);
  });
}
