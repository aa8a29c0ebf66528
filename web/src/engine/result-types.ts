// Results that the page and the npm package share. Their fields are public, as in `--json`.

export interface Cell {
  col: number;
  row: number;
}

/** Without a row, a finish line that counts at any height. */
export interface Goal {
  col: number;
  row: number | null;
}

export interface Input {
  frame: number;
  action: string;
}

export interface Metrics {
  total_actions: number;
  actions_per_second: number;
  shortest_gap_frames: number | null;
  mean_displacement_px: number;
  perturbed_deaths: number;
  finish_rate: number;
  median_progress: number;
  tightest_window_frames: number | null;
  shifted_runs: number;
  survival_rate: number | null;
  longest_gap_frames: number | null;
  frames_per_action: number | null;
  jumps: number;
  coins: number;
  distance_px: number;
  displacement_px: number;
}

export interface TimingWindow extends Input {
  earliest: number;
  latest: number;
}

/** A movement of the hands in words, with where it is made, in pixels. */
export interface GuideStep {
  frame: number;
  x: number;
  y: number;
  window_frames: number;
  deed: string;
  /** The deed as one of a sequence, with the time to spare. */
  text: string;
}

export interface Analysis {
  outcome: 'goal' | 'dead' | 'timeout';
  frames: number;
  inputs: Input[];
  metrics: Metrics;
  windows: TimingWindow[];
  guide: GuideStep[];
  warnings: string[];
}

interface Verdict {
  physics: string;
  search: string;
  start: Cell;
  goal: Goal;
  start_guessed: boolean;
  goal_guessed: boolean;
  frames_per_second: number;
}

export interface BlockingJump {
  from: Cell;
  to: Cell;
  too_high_px: number;
  too_far_px: number;
  shortfall: string;
}

export interface Solved extends Verdict {
  status: 'solved';
  frames: number;
  inputs: Input[];
  expanded: number;
  warnings: string[];
}

export interface Unsolved extends Verdict {
  status: 'no_path' | 'not_found';
  expanded: number;
  reason: string;
  nearest: Cell | null;
  reached: { runs: [row: number, first: number, last: number][] } | null;
  blocking_jump: BlockingJump | null;
  assumptions: string[];
}

export interface Fault extends Cell {
  proved: boolean;
  /** Only for a dead end. */
  floor?: Cell[];
}

export interface Audit {
  complete: boolean;
  goal_reached: boolean;
  ignores_dangers: boolean;
  pickups: number;
  fatal_pickups: Fault[];
  unreachable_pickups: Fault[];
  dead_ends: Fault[];
}
