// The keyboard, gamepads and the buttons on a touch screen, merged into one set of held buttons.

import { computed, effect, signal } from '@preact/signals';
import type { Button } from '../engine/types';
import { tiles } from '../scene/grid';
import { opened } from '../scene/store';
import { canvas } from '../view/canvas';
import { activeGame, isInGame } from './game';
import { changeButton, isPlayRunning, pause, phase, restart, resume } from './session';

/** By the key's place, so that they suit any layout. */
const keyButtons: Record<string, Button> = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'up',
  KeyW: 'up',
  ArrowDown: 'down',
  KeyS: 'down',
  Space: 'jump',
  KeyZ: 'jump',
  ShiftLeft: 'run',
  ShiftRight: 'run',
  KeyX: 'run',
  KeyC: 'dash',
};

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

/** Those that do something in this physics on this level. */
export const usefulButtons = computed((): Button[] => {
  if (!opened.value) return [];
  if (activeGame.value === 'runner') return ['left', 'right', 'jump', 'run'];
  const { physics, level } = opened.value;
  const needsUpAndDown = level.grid.isTopDown || level.grid.has(tiles.ladder);
  return physics.buttons.filter((button) => needsUpAndDown || !['up', 'down'].includes(button));
});

export const heldButtons = signal<ReadonlySet<Button>>(new Set());
/** Whether the keys reach the game, rather than a field. */
export const hasKeys = signal(true);

const sources = new Map<string, Button[]>();

/** Says which buttons one key, finger or gamepad now holds. */
export function hold(source: string, buttons: Button[], timeMs: number): void {
  const useful = buttons.filter((button) => usefulButtons.peek().includes(button));
  sources[useful.length > 0 ? 'set' : 'delete'](source, useful);
  const before = heldButtons.peek();
  const held = new Set([...sources.values()].flat());
  const changed = [...before, ...held].filter((button) => before.has(button) !== held.has(button));
  if (changed.length === 0) return;
  heldButtons.value = held;
  for (const button of changed) changeButton({ timeMs, button, isDown: held.has(button) }, held);
}

function releaseAll(): void {
  for (const source of [...sources.keys()]) hold(source, [], performance.now());
}

function isField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('input, select, textarea');
}

/** A focused button keeps the keys that press it. */
function isForPage({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const presses = code === 'Space' || code === 'Enter';
  const isButton = target instanceof Element && target.matches('button, a, summary');
  const hasMenu = document.querySelector(':popover-open, dialog[open]') !== null;
  return ctrlKey || metaKey || altKey || hasMenu || isField(target) || (presses && isButton);
}

function commandFor(code: string): (() => void) | undefined {
  if (code === 'KeyR') return restart;
  if (code === 'KeyP') return phase.peek() === 'paused' ? resume : pause;
  return code === 'Enter' && phase.peek() === 'over' ? restart : undefined;
}

function buttonFor(code: string): Button | undefined {
  const button = keyButtons[code];
  // Where there is nothing to climb, up is one more way to jump.
  return button === 'up' && !usefulButtons.peek().includes('up') ? 'jump' : button;
}

function onKeyDown(event: KeyboardEvent): void {
  if (!isInGame.peek() || isForPage(event)) return;
  const [button, command] = [buttonFor(event.code), commandFor(event.code)];
  if (!button && !command) return;
  event.preventDefault();
  if (event.repeat) return;
  command?.();
  if (button) hold(event.code, [button], event.timeStamp);
}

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
function pollGamepadsBetweenPlays(): void {
  const padCount = signal(connectedPads().length);
  for (const type of ['gamepadconnected', 'gamepaddisconnected']) {
    addEventListener(type, () => {
      padCount.value = connectedPads().length;
      hold('gamepads', [], performance.now());
    });
  }
  effect(() => {
    if (padCount.value === 0 || !isInGame.value || isPlayRunning.value) return;
    const timer = setInterval(() => document.hidden || pollGamepads(performance.now()), idlePollMs);
    return () => clearInterval(timer);
  });
}

/** After a choice made with the pointer, the arrow keys should move the player, not the choice. */
function returnFocusAfterClicks(): void {
  let isPointing = false;
  const focusGame = ({ target }: Event) => {
    const isTyping =
      target instanceof Element && target.matches('textarea, [type=text], [type=number]');
    if (isInGame.peek() && isPointing && !isTyping) canvas.focus({ preventScroll: true });
  };
  for (const type of ['pointerdown', 'keydown']) {
    const note = () => {
      isPointing = type === 'pointerdown';
    };
    addEventListener(type, note, { capture: true });
  }
  addEventListener('change', focusGame);
  addEventListener('click', (event) => {
    const { target } = event;
    if (target instanceof Element && target.closest('button:not([popovertarget])'))
      focusGame(event);
  });
}

export function listenToControls(): void {
  // These come before the canvas, which keeps its keys from SDL by stopping them.
  addEventListener('keydown', onKeyDown, { capture: true });
  addEventListener('keyup', ({ code, timeStamp }) => hold(code, [], timeStamp), { capture: true });
  addEventListener('blur', () => {
    pause();
    releaseAll();
  });
  addEventListener('focusin', ({ target }) => {
    hasKeys.value = !isField(target);
    if (isField(target)) pause();
  });
  addEventListener('focusout', () => {
    hasKeys.value = true;
  });
  returnFocusAfterClicks();
  pollGamepadsBetweenPlays();
}
