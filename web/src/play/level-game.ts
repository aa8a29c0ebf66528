// Playing the open level, alone or beside one of its routes.

import { computed } from '@preact/signals';
import type { View } from '../../generated/starter';
import type { Course } from '../engine/types';
import type { Play } from '../library/records';
import { playableRoutes } from '../scene/routes';
import { current, opened } from '../scene/store';
import { Follower } from './follower';
import { activeGame, type Game } from './game';

/** The route to race or follow, once it has been found. */
export const companion = computed(() => {
  const settings = opened.value?.scene.play;
  if (!settings || settings.mode === 'alone' || activeGame.value !== 'level') return undefined;
  const finished = playableRoutes.value.filter(({ isBusy }) => !isBusy);
  const slot = Math.min(settings.route, (opened.value?.scene.routes.length ?? 1) - 1);
  return finished.find((route) => route.slot === slot);
});

let played: Course | undefined;
let mode: Play['mode'] = 'alone';
let follower: Follower | undefined;

function followerOf(view: View, framesPerSecond: number): Follower | undefined {
  const route = companion.peek();
  if (!route || mode !== 'guide') return undefined;
  const { inputs, frames } = route.measured.analysis;
  const positionAt = (frame: number) => view.position(route.slot, frame);
  return new Follower({ inputs, frames, framesPerSecond, positionAt });
}

export const levelGame: Game = {
  reset(view, course) {
    played = course;
    return view.setCourse(course) ? undefined : 'the player does not fit at the start';
  },

  begin(view) {
    const { scene, physics } = current();
    mode = companion.peek() ? scene.play.mode : 'alone';
    follower = followerOf(view, physics.frames_per_second);
    return physics.frames_per_second;
  },

  simulate(view, { held, made, frames }) {
    const report = view.playFrame(held);
    for (const input of made) follower?.judge(input);
    follower?.moveTo(view.position(-1, frames));
    return { outcome: String(report.outcome), coins: report.coins };
  },

  ghostFrame: () => follower?.progress,

  end: () => played && { course: played, mode, timing_errors_ms: follower?.errorsMs ?? [] },
};
