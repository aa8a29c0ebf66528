// The JSON of heat maps, the coin hunt and the runner.

import type { Cell, Course, Input } from './types';

/** Some plays of one level. Each run is a row, a first column, and the counts from there on. */
export interface HeatSource {
  name: string;
  plays: number;
  simulated?: boolean;
  runs?: number[][];
}

export interface HeatRequest extends Course {
  heat_map?: HeatSource[];
}

export interface Warmth {
  plays: number;
  simulated: boolean;
  cell_tiles: number;
  cells: [col: number, row: number, percent: number][];
  similarities: number[];
}

export type Hunter = 'roamer' | 'heat-only' | 'random';

export interface HuntMove {
  frames: number;
  /** A bit for each of the catalog's buttons. */
  held: number;
  gaze: Cell;
  activity: 'roaming' | 'scanning' | 'glancing' | 'peeking' | 'searching' | 'dashing';
}

export interface HuntRequest extends HeatRequest {
  hunter: Hunter;
  heat_weight: number;
  seed: number;
  runs: number;
  moves?: boolean;
}

export interface HuntResult {
  hunter: Hunter;
  runs: number;
  won: number;
  mean_seconds: number;
  coverage: number;
  early_seconds: number;
  early_coverage: number;
  mean_dash_seconds: number | null;
  moves?: HuntMove[];
}

export type Feature = 'far' | 'high' | 'below' | 'narrow' | 'enemy';

/** The engine reads and writes the rest. */
export interface Scorecard {
  runs: number;
  best: number;
  warm_up: { timing_error: number; blocks: number } | null;
}

export interface Learned {
  scorecard: Scorecard;
  needs_warm_up: boolean;
  learned: Record<Feature, Record<'tries' | 'failures' | 'risk' | 'early' | 'late', number>>;
}

export interface Block extends Cell {
  width: number;
}

export interface RunnerRequest {
  seed: number;
  scorecard?: Scorecard;
  chain: Block[];
  inputs: Input[];
  frames: number;
  columns: number;
  is_over: boolean;
}

export interface RunnerState extends Learned {
  chain: Block[];
  course: Course;
  columns: number;
  cleared: number;
  difficulty: number;
  /** The features of the block that ended the run. */
  failed: Feature[] | null;
}

export interface SimulatedRuns extends Learned {
  name: string;
  mean_blocks: number;
  best_run: { course: Course; inputs: Input[] };
}

export interface PeopleCommands {
  read_plays: [
    Course & { source: HeatSource },
    { source: HeatSource; added: number; warnings: string[] },
  ];
  simulate_plays: [
    Course & { style: string; seed: number; hunts: boolean },
    { source: HeatSource; finished: number },
  ];
  describe_heat: [HeatRequest & { heat_blur?: number; routes: { inputs: Input[] }[] }, Warmth];
  write_heat: [HeatRequest, { text: string }];
  hunt: [HuntRequest, HuntResult];
  advance_runner: [RunnerRequest, RunnerState];
  describe_scorecard: [{ scorecard?: Scorecard }, Learned];
  warm_up: [{ scorecard: Scorecard; seed: number }, Learned];
  simulate_runs: [{ style: string; seed: number; adapts?: boolean }, SimulatedRuns];
  generate: [
    { seed: number; blocks: number; difficulty: number; scorecard?: Scorecard },
    { course: Course },
  ];
}
