// Playing the open level, alone or beside one of its routes.

import type { View } from '../../../generated/starter';
import type { Course } from '../../engine/types';
import { ghostRoute } from '../../scene/games';
import { current } from '../../scene/store';
import type { Play } from '../library';
import { Follower } from './follower';
import type { Game } from './game';

let played: Course | undefined;
let mode: Play['mode'] = 'alone';
let follower: Follower | undefined;

function followerOf(view: View, framesPerSecond: number): Follower | undefined {
  const route = ghostRoute.peek();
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
    mode = ghostRoute.peek() ? scene.play.mode : 'alone';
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
