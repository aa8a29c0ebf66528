// What the engine can be asked. docs/scripting.md describes each field.

import type { Cell, Input } from '../engine/result-types.js';

type Values = Record<string, number | string | boolean>;

/** A file's text or, for a JSON file, its value. */
export type Content = string | object;

export interface PhysicsOptions {
  /** A built-in name, such as `nes`, or a profile. */
  physics?: string | object;
  /** Parameters of the search or the physics. */
  set?: Values;
  seed?: number;
}

export interface LevelQuery extends PhysicsOptions {
  /** Text, a list of rows, lists of numbers, or a Tiled or LDtk map; or a file's bytes. */
  level: Content;
  /** Which level of several, from 0. */
  index?: number;
  dialect?: string;
  legend?: Content;
  mapping?: Content;
  /** The other files that a map refers to, by name. */
  tilesets?: Record<string, Content>;
  start?: Cell;
  /** Without a row, a finish line. */
  goal?: { col: number; row?: number | null };
  /** In milliseconds. */
  timing_error?: number;
  /** In simulated frames. */
  budget?: number;
}

export interface SearchQuery extends LevelQuery {
  search?: string | { name: string; parameters?: Values };
}

export interface RateQuery extends LevelQuery {
  /** Rates only at `timing_error`, and not at all three skills too. */
  one_skill?: boolean;
}

export interface ReplayQuery extends LevelQuery {
  /** A replay file's text, or the `inputs` of a route. */
  replay: string | Input[];
}

export interface SimulateQuery extends ReplayQuery {
  frames?: number;
}

export interface ConvertQuery extends LevelQuery {
  /** The dialect to write. */
  to?: string;
}

export interface GenerateQuery extends PhysicsOptions {
  blocks?: number;
  difficulty?: number;
}
