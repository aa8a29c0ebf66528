// The JSON that the engine takes and returns. src/api/ is the other side.

import type { Companion, Mapping } from './design-types';
import type { Experiment } from './experiment-types';
import type { Curve, Model } from './imitation-types';
import type { HeatSource, Hunter } from './people-types';
import type { Cell, Goal, Input } from './result-types';

export type * from './result-types';

/** As the engine names them, in lower case. */
export type Button = 'left' | 'right' | 'jump' | 'up' | 'down' | 'run' | 'dash';

export interface LevelSource {
  name: string;
  dialect: string;
  text: string;
  header?: string;
  /** Only if its dialect is the user's own. */
  legend?: Legend;
}

export interface Legend {
  tiles: object;
}

/** The whole of a profile file. */
export interface OwnPhysics {
  name: string;
  label: string;
}

/** A built-in profile's name, or a user's own. */
export type PhysicsSource = string | OwnPhysics;

export type ParameterValue = number | string | boolean;
export type ParameterValues = Record<string, ParameterValue>;

export interface Search {
  name: string;
  parameters: ParameterValues;
}

/** A level and how it is played. */
export interface Course {
  level: LevelSource;
  physics: PhysicsSource;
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
  /** Whether every run is a ghost, instead of a sample. */
  crowd: boolean;
  bodies: boolean;
  trails: boolean;
  deaths: boolean;
  windows: boolean;
  inspector: boolean;
  speed: number;
  overlay: 'none' | 'a' | 'b';
  /** Whose search is run under many seeds, and under how many. */
  heat: 'none' | 'a' | 'b';
  runs: number;
  /** Whether the heat map of plays shows. */
  people: boolean;
  /** The route whose enemies and coins are drawn. */
  watch: number;
}

export interface PlaySettings {
  game: 'level' | 'runner' | 'hunt' | 'imitation';
  mode: 'guide' | 'race' | 'alone';
  route: number;
  /** These are the coin hunt's. */
  watching: boolean;
  hunter: Hunter;
  heat_weight: number;
}

export interface LearnSettings {
  show: 'search' | 'routes';
  step: number;
  line: number;
  stride: 'node' | 'line';
  pace: number;
  focus: number;
  picked: number;
  numbers: 'f' | 'g' | 'h' | 'none';
}

export type Caption = Partial<Record<'title' | 'text' | 'question' | 'answer' | 'task', string>>;

export interface Scene extends Course {
  leeway: 'scene';
  version: number;
  tab: 'explore' | 'learn' | 'play' | 'experiment';
  timing_error: number;
  seed: number;
  budget: number;
  routes: SceneRoute[];
  explore: ExploreSettings;
  learn: LearnSettings;
  play: PlaySettings;
  caption: Caption;
  heat_map?: HeatSource[];
  experiment?: Experiment;
}

export interface Inspection {
  width: number;
  height: number;
  start: Cell;
  goal: Goal;
  warnings: string[];
  unmodelled: string[];
  enemies: number;
  coins: number;
  /** One character a cell, row after row: '0' plus the tile's number in src/level/tile.hpp. */
  tiles: string;
}

export interface Progress extends Partial<Curve> {
  stage: 'learning' | 'searching' | 'proving' | 'improving' | 'measuring' | 'playing';
  share: number;
  expanded: number;
  /** While improving, the best route so far. */
  inputs?: Input[];
}

export interface RecordRequest extends Course {
  search: Search;
  budget: number;
  /** Only for a search that depends on it. */
  seed?: number;
  /** The same. */
  heat_map?: HeatSource[];
}

export interface SolveRequest extends RecordRequest {
  measure: false;
  /** Only for a search that plans for it. */
  timing_error?: number;
}

export interface SearchDescription {
  parameters: ParameterValues;
  /** The keys of the parameters that make no difference to this search. */
  unused: string[];
  optimal: boolean;
  optimal_reason: string;
}

export interface TraceResult extends SearchDescription {
  expanded: number;
  ending: 'found' | 'exhausted' | 'gave_up' | 'cut';
  first_route_only: boolean;
  attachment: ArrayBuffer;
}

export interface RecordResult extends TraceResult {
  nodes: number;
  steps: number;
  /** RRT's. */
  samples: number;
  /** The byte of the attachment at which each column begins. */
  offsets: Record<string, number>;
}

/** Where the routes of one search go under many seeds. */
export interface Heat {
  search: string;
  runs: number;
  found: number;
  cell_tiles: number;
  cells: [col: number, row: number, routes: number][];
}

export interface NodeDescription {
  state: { name: string; value: string }[];
  modifiers: { name: string; multiplier: number }[];
  /** The frames from the previous input to this step's. */
  gap: number | null;
}

export interface PerturbRequest extends Course {
  inputs: Input[];
  timing_error: number;
  seed: number;
}

export interface RateRequest extends Course {
  timing_error: number;
  seed: number;
  budget: number;
}

export interface ReadLevel {
  level: LevelSource;
  warnings: string[];
  /** How many its file holds. */
  levels: number;
  room?: string;
}

/** How a level file is to be read. */
export interface Reading {
  name: string;
  dialect?: string;
  legend?: Legend;
  mapping?: Mapping;
  companions?: Companion[];
  index?: number;
}

export interface ReadLegend {
  legend: Legend;
  warnings: string[];
}

export interface ReadReplay {
  inputs: Input[];
  warnings: string[];
}

export type ReadAny =
  | ({ kind: 'level' } & ReadLevel)
  | ({ kind: 'replay' } & ReadReplay)
  | ({ kind: 'legend' } & ReadLegend)
  | { kind: 'map' | 'heat' }
  | { kind: 'model'; model: Model }
  | { kind: 'mapping'; mapping: Mapping }
  | { kind: 'physics'; physics: PhysicsSource }
  | { kind: 'search'; search: Search }
  | { kind: 'experiment'; experiment: Experiment }
  | { kind: 'scene'; scene: Scene };
