const stepFrames = 6;

/** A route's cost under COMB2, if it is made of the reference physics's steps. */
export function comb2Cost({ inputs, frames }) {
  let cost = 0.5 * frames;
  let previous = -Infinity;
  for (const { frame } of inputs) {
    const multiplier = frame - previous <= 36 ? 32 : 4;
    cost += (multiplier - 0.5) * Math.min(stepFrames, frames - frame);
    previous = frame;
  }
  return cost;
}
