import { computed, effect, untracked } from '@preact/signals';
import { huntGame, watchingSpeed } from '../hunt/hunt-game';
import { runnerGame } from '../runner/runner-game';
import { opened } from '../scene/store';
import { everyFrame } from '../view/clock';
import { picture } from '../view/picture';
import { activeGame, isInGame, isSpectator } from './game';
import { pollGamepads, pollGamepadsBetweenPlays } from './gamepads';
import { listenToKeyboard } from './keyboard';
import { levelGame } from './level-game';
import { advancePlay, isPlayRunning, keepPlayOnLeaving, switchTo } from './session';

const games = { level: levelGame, runner: runnerGame, hunt: huntGame, imitation: levelGame };

/** All that a play in progress must start over for, besides its course. */
const setting = computed(() => {
  const scene = opened.value?.scene;
  const forAgent = isSpectator.value && [scene?.seed, scene?.heat_map, watchingSpeed.value];
  return JSON.stringify([isInGame.value, activeGame.value, scene?.play, forAgent]);
});

export function runPlayLoop(): void {
  listenToKeyboard();
  pollGamepadsBetweenPlays();
  keepPlayOnLeaving();
  effect(() => {
    if (setting.value) untracked(() => switchTo(games[activeGame.value]));
  });
  everyFrame(isPlayRunning, () => {
    const nowMs = performance.now();
    pollGamepads(nowMs);
    advancePlay(nowMs);
    // Waiting for the picture's own turn would add a frame of lag.
    picture.peek()?.drawIfChanged();
  });
}
