// The JSON of experiments and tuning. src/experiments/ is the other side.

import type { Cell, Goal, LevelSource, ParameterValues, PhysicsSource, Search } from './types';

export interface NamedSearch {
  name: string;
  search: string;
  parameters: ParameterValues;
  budget?: number;
}

export interface Experiment {
  leeway: 'experiment';
  version: number;
  name: string;
  about: string;
  /** Empty for Leeway's own. */
  levels: (string | LevelSource)[];
  /** Null for each level's own. */
  physics: PhysicsSource | null;
  searches: NamedSearch[];
  parameters: ParameterValues;
  baseline: string;
  pairs: { draw: 'random' | 'own'; min_tiles: number; max_tiles: number; discard: boolean };
  measure: 'route' | 'shifted' | 'all';
  iterations: number;
  budget: number;
  timing_error: number;
  seed: number;
}

/** An experiment with the levels that it runs on. */
export interface Stocked {
  experiment: Experiment;
  levels: LevelSource[];
}

export interface Prepared extends Stocked {
  /** As they run: with the common parameters, and their budgets. */
  searches: { search: Search; budget: number }[];
  /** The same for any two experiments whose iterations come out the same. */
  fingerprint: string;
}

export interface Trial {
  iteration: number;
  level: number;
  start: Cell;
  goal: Goal;
  seed: number;
  /** Why it is left out of the comparison, or empty. */
  discarded: string;
  /** For each search, the catalog's `figures`. */
  runs: (number | null)[][];
}

export type Exhibit = { name: string; note: string } & (
  | { svg: string }
  | { title: string; table: string[][] }
);

export interface Findings {
  headline: string;
  discards: string;
  exhibits: Exhibit[];
}

export interface TuningProgress {
  stage: 'picking' | 'evolving' | 'testing' | 'finished';
  generation: number;
  generations: number;
  gain: number | null;
}

export interface Tuned {
  result: { search: Search };
  verdict: string;
}

type TuningStep = { state: object; progress: TuningProgress } & (
  | { round: { experiment: Experiment; iterations: number[] } }
  | Tuned
);

export type ResultsFile = 'runs.csv' | 'timing.csv' | 'summary.json' | 'report.html';

/** Trials go both ways as lines of JSON: out as the attachment, and back in as the file. */
export interface ExperimentCommands {
  read_experiment: [{ name?: string }, { experiment: Experiment }];
  prepare_experiment: [{ experiment: Experiment }, Prepared];
  run_trials: [Stocked & { iterations: number[] }, { attachment: ArrayBuffer }];
  summarise_experiment: [Stocked & { draft: boolean }, Findings];
  export_experiment: [Stocked & { file: ResultsFile }, { text: string }];
  tune: [{ experiment: Experiment; state: object }, TuningStep];
}
