// The JSON that the engine takes and returns. src/api/ is the other side.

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

export interface LevelSource {
  name: string;
  dialect: string;
  text: string;
}

export type ParameterValue = number | string | boolean;
export type ParameterValues = Record<string, ParameterValue>;

export interface Search {
  name: string;
  parameters: ParameterValues;
}

/** A level and how it is played. */
export interface Course {
  level: LevelSource;
  physics: string;
  start: Cell & { guessed: boolean };
  goal: Goal & { guessed: boolean };
}

/** A search, with its inputs once it has found them, or a bare replay with a name. */
export interface SceneRoute {
  search?: Search;
  name?: string;
  visible: boolean;
  inputs?: Input[];
  expanded?: number;
}

export interface ExploreSettings {
  ghosts: 'noisy' | 'shifted' | 'none';
  bodies: boolean;
  trails: boolean;
  deaths: boolean;
  inspector: boolean;
  speed: number;
}

export interface Scene extends Course {
  leeway: 'scene';
  version: number;
  tab: 'explore';
  timing_error: number;
  seed: number;
  budget: number;
  routes: SceneRoute[];
  explore: ExploreSettings;
}

export interface Parameter {
  key: string;
  label: string;
  kind: 'integer' | 'number' | 'choice' | 'flag';
  min: number;
  max: number;
  choices: string[];
  accepts: string;
  default: ParameterValue;
  unit: string;
  help: string;
}

export interface Physics {
  name: string;
  label: string;
  frames_per_second: number;
  tile_px: number;
  jump_height_tiles: number;
  jump_length_tiles: number;
}

export interface Catalog {
  version: string;
  physics: Physics[];
  dialects: { name: string; label: string }[];
  presets: { name: string; label: string; help: string }[];
  parameters: Record<'search' | 'run' | 'explore', Parameter[]>;
  limits: { file_bytes: number; routes: number };
}

export interface Inspection {
  width: number;
  height: number;
  start: Cell;
  goal: Goal;
  warnings: string[];
  unmodelled: string[];
  /** One digit a cell, row after row: the tile's number in src/level/tile.hpp. */
  tiles: string;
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
  distance_px: number;
  displacement_px: number;
}

export interface TimingWindow extends Input {
  earliest: number;
  latest: number;
}

export interface Analysis {
  outcome: 'goal' | 'dead' | 'timeout';
  frames: number;
  inputs: Input[];
  metrics: Metrics;
  windows: TimingWindow[];
}

export interface Solved {
  status: 'solved';
  inputs: Input[];
  expanded: number;
}

export interface Unsolved {
  status: 'no_path' | 'not_found';
  expanded: number;
  reason: string;
  nearest: Cell | null;
  assumptions: string[];
}

export interface Progress {
  stage: 'searching' | 'proving' | 'measuring';
  share: number;
  expanded: number;
}

export interface SolveRequest extends Course {
  search: Search;
  budget: number;
  measure: false;
}

export interface PerturbRequest extends Course {
  inputs: Input[];
  timing_error: number;
  seed: number;
}

export interface ReadLevel {
  level: LevelSource;
  warnings: string[];
}

export interface ReadReplay {
  inputs: Input[];
  warnings: string[];
}

export type ReadAny =
  | ({ kind: 'level' } & ReadLevel)
  | ({ kind: 'replay' } & ReadReplay)
  | { kind: 'scene'; scene: Scene };

interface PicturedRoute {
  label: string;
  inputs: Input[];
  style: number;
}

/** Each command's request and result. */
export interface Commands {
  catalog: [object, Catalog];
  read_level: [{ name: string }, ReadLevel];
  read_replay: [Course, ReadReplay];
  read_any: [{ name: string } & Partial<Course>, ReadAny];
  write_replay: [Course & { inputs: Input[] }, { text: string }];
  describe_search: [
    { search: Search; physics: string },
    { parameters: ParameterValues; optimal: boolean },
  ];
  inspect: [Partial<Course> & { tiles: true }, Inspection];
  draw: [
    Course & { routes: PicturedRoute[]; ghosts: string; timing_error: number; seed: number },
    { svg: string },
  ];
  new_scene: [Partial<Scene>, { scene: Scene }];
  make_link: [{ scene: Scene }, { fragment: string }];
  open_link: [{ fragment: string }, { scene: Scene }];
  solve: [SolveRequest, Solved | Unsolved];
  perturb: [PerturbRequest, Analysis];
}
