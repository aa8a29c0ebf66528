// The play in progress. The view simulates it with the engine's own rules; this feeds it buttons
// and time, and hands it to the library when it ends.

import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { View } from '../../generated/view.js';
import { catalog } from '../engine/catalog';
import type { Button, Course, Input } from '../engine/types';
import { keep, leaveBehind } from '../library/library';
import { newId, type Play, recordVersion } from '../library/records';
import { playableRoutes } from '../scene/routes';
import { current, opened } from '../scene/store';
import { Follower } from './follower';
import { type ButtonChange, Stepper } from './stepper';

/** A play stops by itself at either, well within what a replay may hold. */
const longestSeconds = 15 * 60;
const mostInputs = 15_000;

export const phase = signal<'ready' | 'running' | 'paused' | 'over'>('ready');
/** The time to draw, in frames, with a fraction. */
export const playFrame = signal(0);
/** The same for the route that runs beside the player. */
export const ghostFrame = signal(0);
export const coinCount = signal(0);
export const lastPlay = signal<Play | undefined>(undefined);
/** False while the view cannot simulate the course. */
export const isPlayable = signal(false);

export const isInPlayTab = computed(() => opened.value?.scene.tab === 'play');

/** The route to race or follow, once it has been found. */
export const companion = computed(() => {
  const settings = opened.value?.scene.play;
  if (!settings || settings.mode === 'alone') return undefined;
  const finished = playableRoutes.value.filter(({ isBusy }) => !isBusy);
  const slot = Math.min(settings.route, (opened.value?.scene.routes.length ?? 1) - 1);
  return finished.find((route) => route.slot === slot);
});

interface Session {
  stepper: Stepper;
  follower?: Follower;
  course: Course;
  mode: Play['mode'];
  framesPerSecond: number;
}

let view: View | undefined;
let session: Session | undefined;
let course: Course | undefined;

function finish(
  outcome: Play['outcome'],
  store = (play: Play): unknown => keep('plays', play),
): void {
  if (!session) return;
  const { stepper, follower, mode, framesPerSecond } = session;
  const play: Play = {
    version: recordVersion,
    id: newId(),
    played_at: new Date().toISOString(),
    course: session.course,
    inputs: stepper.inputs,
    outcome,
    frames: stepper.frames,
    frames_per_second: framesPerSecond,
    coins: coinCount.peek(),
    mode,
    timing_errors_ms: follower?.errorsMs ?? [],
  };
  session = undefined;
  batch(() => {
    lastPlay.value = play;
    phase.value = 'over';
  });
  if (play.frames > 0) store(play);
}

/** Keeps any play in progress, and goes back to the start. */
export function restart(): void {
  finish('stopped');
  batch(() => {
    isPlayable.value = course !== undefined && (view?.setCourse(course) ?? false);
    phase.value = 'ready';
    playFrame.value = 0;
    ghostFrame.value = 0;
    coinCount.value = 0;
  });
}

function followerOf(simulator: View, framesPerSecond: number): Follower | undefined {
  const route = companion.peek();
  if (!route || current().scene.play.mode !== 'guide') return undefined;
  const { inputs, frames } = route.measured.analysis;
  const positionAt = (frame: number) => simulator.position(route.slot, frame);
  return new Follower({ inputs, frames, framesPerSecond, positionAt });
}

function begin(timeMs: number, held: Iterable<Button>): void {
  if (!view || !course || !isPlayable.peek()) return;
  const framesPerSecond = current().physics.frames_per_second;
  const stepper = new Stepper(1000 / framesPerSecond, timeMs);
  for (const button of held) stepper.add({ timeMs, button, isDown: true });
  const follower = followerOf(view, framesPerSecond);
  const mode = companion.peek() ? current().scene.play.mode : 'alone';
  session = { stepper, follower, course, mode, framesPerSecond };
  phase.value = 'running';
}

export function pause(): void {
  if (phase.peek() === 'running') phase.value = 'paused';
}

export function resume(): void {
  if (phase.peek() !== 'paused') return;
  session?.stepper.resumeAt(performance.now());
  phase.value = 'running';
}

/** `held` is every button now down. A press starts the play, or resumes it; run alone does not. */
export function changeButton(change: ButtonChange, held: Iterable<Button>): void {
  const isMove = change.isDown && change.button !== 'run';
  if (isMove && phase.peek() === 'ready') begin(change.timeMs, held);
  if (isMove) resume();
  session?.stepper.add(change);
}

function simulateFrame({ stepper, follower, framesPerSecond }: Session, made: Input[]): boolean {
  if (!view) return false;
  const bits = [...stepper.held].reduce(
    (sum, name) => sum + 2 ** catalog().buttons.indexOf(name),
    0,
  );
  const { outcome, coins } = view.playFrame(bits);
  for (const input of made) follower?.judge(input);
  follower?.moveTo(view.position(-1, stepper.frames));
  coinCount.value = coins;
  if (outcome === 'goal' || outcome === 'dead') {
    finish(outcome);
  } else if (
    stepper.frames >= longestSeconds * framesPerSecond ||
    stepper.inputs.length >= mostInputs
  ) {
    finish('stopped');
  }
  return session !== undefined;
}

/** Call for each frame of the display. */
export function advancePlay(nowMs: number): void {
  const running = phase.peek() === 'running' ? session : undefined;
  if (!running) return;
  batch(() => {
    const { stepper, follower } = running;
    // What is drawn lies between the last two frames simulated.
    const lag = 1 - stepper.runUntil(nowMs, (made) => simulateFrame(running, made));
    playFrame.value = Math.max(stepper.frames - lag, 0);
    ghostFrame.value = Math.max((follower?.progress ?? stepper.frames) - lag, 0);
  });
}

/** Call once the view has the course's level, and again whenever either changes. */
export function playOn(simulator: View, next: Course): void {
  view = simulator;
  course = next;
  untracked(restart);
}

const setting = computed(() => JSON.stringify([isInPlayTab.value, opened.value?.scene.play]));

export function restartOnChanges(): void {
  effect(() => {
    if (setting.value) untracked(restart);
  });
  addEventListener('pagehide', () => finish('stopped', leaveBehind));
}
