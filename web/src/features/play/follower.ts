// Keeps a guide in step with the player. The cues go by where the player is along the route, not by
// the clock, so someone who falls behind is still told to jump at the right place.

import type { Input } from '../../engine/types';
import type { Point } from '../../view/camera';

/** How far along the route, each way, the player is looked for in one frame. */
const searchSeconds = 0.5;
/** In tiles for each frame of leaping about. It decides only between places that are as near. */
const leapCost = 0.002;
/** A jump that is a little late has the wrong height, but is still as far along. */
const heightWeight = 0.25;
/** An input further than this from any cue for it was a correction, not a mistimed try. */
const longestErrorMs = 250;

export interface Guide {
  inputs: Input[];
  frames: number;
  framesPerSecond: number;
  /** In tiles. */
  positionAt: (frame: number) => Point;
}

export class Follower {
  /** The frame of the route that the player has come to. */
  progress = 0;
  /** How late each of the player's inputs was against its cue; negative if early. */
  readonly errorsMs: number[] = [];
  private readonly answered = new Set<Input>();

  constructor(private readonly guide: Guide) {}

  /** Call with a frame's inputs before `moveTo` with where that frame ended. */
  judge({ frame, action }: Input): void {
    const errorOf = (cue: Input) =>
      (1000 * (this.progress - cue.frame)) / this.guide.framesPerSecond;
    const [cue] = this.guide.inputs
      .filter((input) => input.action === action && !this.answered.has(input))
      .filter((input) => Math.abs(errorOf(input)) <= longestErrorMs)
      .sort((a, b) => Math.abs(errorOf(a)) - Math.abs(errorOf(b)));
    if (!cue) return;
    this.answered.add(cue);
    // The first press starts the clock, so it cannot be mistimed.
    if (frame > 0 && cue.frame > 0) this.errorsMs.push(Math.round(errorOf(cue)));
  }

  moveTo(player: Point): void {
    const { frames, framesPerSecond, positionAt } = this.guide;
    const expected = this.progress + 1;
    const reach = Math.ceil(searchSeconds * framesPerSecond);
    let leastCost = Number.POSITIVE_INFINITY;
    const last = Math.min(expected + reach, frames);
    for (let frame = Math.max(expected - reach, 0); frame <= last; frame++) {
      const { x, y } = positionAt(frame);
      const distance = Math.abs(x - player.x) + heightWeight * Math.abs(y - player.y);
      const cost = distance + leapCost * Math.abs(frame - expected);
      if (cost < leastCost) {
        leastCost = cost;
        this.progress = frame;
      }
    }
  }
}
