// What the Play tab can play. The session feeds a game buttons and time.

import { computed } from '@preact/signals';
import type { View } from '../../generated/starter';
import type { Course, Input, PlaySettings } from '../engine/types';
import type { Play } from '../library/records';
import { hasTransport, opened } from '../scene/store';

/** Why a game cannot be played, or undefined if it can. */
export type Obstacle = string | undefined;

export interface Frame {
  /** A bit for each of the catalog's buttons. */
  held: number;
  /** The inputs of this frame, and all so far. */
  made: Input[];
  inputs: Input[];
  /** This one included. */
  frames: number;
}

export interface Game {
  /** Readies the view for a new play. `course` is the scene's. */
  reset(view: View, course: Course, signal: AbortSignal): Obstacle | Promise<Obstacle>;
  /** Called at the first move. Returns the frames a second. */
  begin(view: View): number;
  /** Whether the clock must stand still, because what comes next is not ready. */
  isWaiting?(view: View): boolean;
  simulate(view: View, frame: Frame): { outcome: string; coins: number };
  /** The frame at which to draw the route that runs beside the player. */
  ghostFrame?(): number | undefined;
  /** What to keep of a play that has ended. Undefined if it was not the user's. */
  end(
    play: Pick<Play, 'inputs' | 'frames'>,
  ): Pick<Play, 'course' | 'mode' | 'timing_errors_ms'> | undefined;
}

/** Whether the picture is of a game in the Play tab, rather than of routes or searches. */
export const isInGame = computed(() => opened.value?.scene.tab === 'play' && !hasTransport.value);

/** The level itself stands in for a coin hunt on a platformer, and in every other tab. */
export const activeGame = computed<PlaySettings['game']>(() => {
  if (opened.value?.scene.tab !== 'play') return 'level';
  const { scene, physics } = opened.value;
  return scene.play.game === 'hunt' && !physics.top_down ? 'level' : scene.play.game;
});

/** Whether an agent plays, and the user's buttons only start it. */
export const isSpectator = computed(
  () => activeGame.value === 'hunt' && opened.value?.scene.play.watching === true,
);

/** For a game that should differ every time. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
