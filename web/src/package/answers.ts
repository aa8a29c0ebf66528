// What the engine answers: the main fields of the command line's `--json`.

import type { Rating, Unrated } from '../engine/rating-types.js';
import type { Analysis, Audit, Cell, Goal, Solved, Unsolved } from '../engine/result-types.js';

/** How the level was read and played. */
export interface Setting {
  dialect: string;
  /** How many the file holds. */
  levels: number;
  physics: string;
  start: Cell;
  goal: Goal;
  warnings: string[];
}

/** `no_path` is a proof, and `not_found` only means that the search gave up. */
export interface NoRoute extends Omit<Unsolved, 'reached'> {
  frames: null;
}

export interface Route extends Solved, Pick<Analysis, 'metrics' | 'windows' | 'guide'> {
  optimal: boolean;
}

export type SkillRating = Omit<Rating, 'status' | 'players' | 'warnings'>;

export interface Rated extends Rating {
  skills?: Record<'expert' | 'regular' | 'novice', SkillRating>;
}

export interface NoRating extends Unrated {
  clear_probability: 0 | null;
}

export interface Ending extends Pick<Analysis, 'outcome' | 'frames' | 'warnings'> {
  /** The body's centre, in the physics's pixels. */
  x: number;
  y: number;
}

export interface Inspection extends Setting {
  width: number;
  height: number;
  enemies: number;
  coins: number;
  unmodelled: string[];
}

export type CheckAnswer = Setting & (Omit<Solved, 'inputs'> | NoRoute);
export type SolveAnswer = Setting & (Route | NoRoute);
export type RateAnswer = Setting & (Rated | NoRating);
export type PerturbAnswer = Ending & Analysis;
export type AuditAnswer = Setting & Audit;
