import type { Input } from '../engine/types';

/**
 * A play's inputs, letting go of everything as it ends. A replay is played for only so long after
 * its last input, which would cut a long hold short.
 */
export function withReleases({ inputs, frames }: { inputs: Input[]; frames: number }): Input[] {
  const isHeld = new Map<string, boolean>();
  for (const { action } of inputs) {
    isHeld.set(action.replace(/^\w+-/, ''), action.startsWith('START'));
  }
  const held = [...isHeld].filter(([, isDown]) => isDown);
  return [...inputs, ...held.map(([button]) => ({ frame: frames, action: `END-${button}` }))];
}
