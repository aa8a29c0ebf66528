// The player's own timing error, from how early or late they answered the guide's cues.

import type { Play } from '../library';

export const leastPlays = 3;
export const leastInputs = 6;
/** Only the latest count, since people improve. */
const mostPlays = 10;

export interface Estimate {
  /** The guided plays and their inputs that it rests on. */
  plays: number;
  inputs: number;
  /** Undefined while those are too few. */
  timingErrorMs?: number;
  /** How late the player typically is; negative if early. */
  delayMs?: number;
}

/** `plays` are newest first. */
export function estimateTimingError(plays: readonly Play[]): Estimate {
  const guided = plays.filter((play) => play.timing_errors_ms.length > 0).slice(0, mostPlays);
  const errors = guided.flatMap((play) => play.timing_errors_ms).sort((a, b) => a - b);
  const basis = { plays: guided.length, inputs: errors.length };
  if (guided.length < leastPlays || errors.length < leastInputs) return basis;

  // The mean distance from the median, scaled to a normal distribution's standard deviation. A
  // stray press sways it less than it would the standard deviation itself.
  const delayMs = errors[Math.floor(errors.length / 2)] ?? 0;
  const spread = errors.reduce((sum, error) => sum + Math.abs(error - delayMs), 0) / errors.length;
  return { ...basis, delayMs, timingErrorMs: Math.round(spread * Math.sqrt(Math.PI / 2)) };
}
