import { everyFrame } from '../view/clock';
import { picture } from '../view/picture';
import { listenToControls, pollGamepads } from './controls';
import { advancePlay, isInPlayTab, restartOnChanges } from './session';

export function runPlayLoop(): void {
  listenToControls();
  restartOnChanges();
  everyFrame(isInPlayTab, () => {
    const nowMs = performance.now();
    pollGamepads(nowMs);
    advancePlay(nowMs);
    // Waiting for the picture's own turn would add a frame of lag.
    picture.peek()?.drawIfChanged();
  });
}
