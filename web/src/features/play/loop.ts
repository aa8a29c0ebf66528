import { computed, effect, untracked } from '@preact/signals';
import type { PlaySettings } from '../../engine/types';
import { activeGame, isInGame } from '../../scene/games';
import { opened } from '../../scene/store';
import { everyFrame } from '../../view/clock';
import { picture } from '../../view/picture';
import { isPlayRunning } from '../../view/play-clock';
import type { Game } from './game';
import { pollGamepads, pollGamepadsBetweenPlays } from './gamepads';
import { listenToKeyboard } from './keyboard';
import { advancePlay, keepPlayOnLeaving, switchTo } from './session';

export function runPlayLoop(games: Record<PlaySettings['game'], Game>): void {
  // All that a play in progress must start over for, besides its course.
  const settings = computed(() => {
    const own = games[activeGame.value].settings?.();
    return JSON.stringify([isInGame.value, activeGame.value, opened.value?.scene.play, own]);
  });
  listenToKeyboard();
  pollGamepadsBetweenPlays();
  keepPlayOnLeaving();
  effect(() => {
    if (settings.value) untracked(() => switchTo(games[activeGame.value]));
  });
  everyFrame(isPlayRunning, () => {
    const nowMs = performance.now();
    pollGamepads(nowMs);
    advancePlay(nowMs);
    // Waiting for the picture's own turn would add a frame of lag.
    picture.peek()?.drawIfChanged();
  });
}
