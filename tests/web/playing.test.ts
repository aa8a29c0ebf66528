import { expect, test } from 'vitest';
import { estimateTimingError } from '../../web/src/features/play/estimate';
import { Follower } from '../../web/src/features/play/follower';
import { Stepper } from '../../web/src/features/play/stepper';
import { askWasm } from '../support/wasm';

const frameMs = 1000 / 60;

function playOnDisplay(hertz, changes, seconds) {
  const stepper = new Stepper(frameMs, 0);
  const waiting = [...changes];
  for (let tick = 1; tick <= seconds * hertz; tick++) {
    const nowMs = (1000 * tick) / hertz;
    while (waiting[0]?.timeMs <= nowMs) stepper.add(waiting.shift());
    stepper.runUntil(nowMs + 0.01, () => true);
  }
  return stepper;
}

test.each([10, 30, 60, 75, 144, 240])('a play is the same on a %i Hz display', (hertz) => {
  const { frames, inputs } = playOnDisplay(
    hertz,
    [
      { timeMs: 0, button: 'right', isDown: true },
      { timeMs: 510, button: 'jump', isDown: true },
      { timeMs: 512, button: 'jump', isDown: false },
      { timeMs: 1290, button: 'right', isDown: false },
    ],
    2,
  );
  expect(frames).toBe(120);
  expect(inputs).toEqual([
    { frame: 0, action: 'START-RIGHT' },
    { frame: 30, action: 'START-JUMP' },
    { frame: 31, action: 'END-JUMP' },
    { frame: 77, action: 'END-RIGHT' },
  ]);
});

test('a long stall does not run the game on unseen', () => {
  const stepper = new Stepper(frameMs, 0);
  stepper.runUntil(60_000, () => true);
  expect(stepper.frames).toBeLessThanOrEqual(15);
});

test('cues are judged by place, so a slow start makes no later input late', () => {
  const follower = new Follower({
    inputs: [
      { frame: 0, action: 'START-RIGHT' },
      { frame: 50, action: 'START-JUMP' },
    ],
    frames: 100,
    framesPerSecond: 50,
    positionAt: (frame) => ({ x: frame / 10, y: 0 }),
  });
  follower.judge({ frame: 0, action: 'START-RIGHT' });
  for (let frame = 0; frame < 200; frame++) follower.moveTo({ x: 0, y: 0 });
  expect(follower.progress).toBe(0);
  follower.judge({ frame: 200, action: 'START-JUMP' });
  for (let step = 1; step <= 53; step++) follower.moveTo({ x: step / 10, y: 0 });
  follower.judge({ frame: 253, action: 'START-JUMP' });
  expect(follower.errorsMs).toEqual([60]);
});

test('the estimate finds the spread of a simulated player, whatever their delay', () => {
  let seed = 1;
  const uniform = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const play = () => ({ timing_errors_ms: Array.from({ length: 100 }, () => 70 + 40 * normal()) });
  const plays = Array.from({ length: 10 }, play);
  const { timingErrorMs, delayMs } = estimateTimingError(plays);
  expect(Math.abs(timingErrorMs - 40)).toBeLessThan(3);
  expect(Math.abs(delayMs - 70)).toBeLessThan(5);
  expect(estimateTimingError(plays.slice(0, 2)).timingErrorMs).toBeUndefined();
});

test('a play becomes a replay that lets go of whatever is held as it ends', () => {
  const inputs = [
    { frame: 0, action: 'START-RIGHT' },
    { frame: 3, action: 'START-JUMP' },
    { frame: 9, action: 'END-JUMP' },
  ];
  const release = { frame: 900, action: 'END-RIGHT' };
  expect(askWasm({ command: 'release_buttons', inputs, frames: 900 }).inputs).toEqual([
    ...inputs,
    release,
  ]);
});
