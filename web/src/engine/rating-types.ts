// What the engine's `rate` returns. src/api/rating_job.cpp is the other side.

export type Cause = 'pit' | 'enemy' | 'hazard' | 'stuck';

export interface Spot {
  col: number;
  row: number;
  cause: Cause;
  /** The share of the players who get there that die there. */
  risk: number;
  reason: string;
}

export interface Rating {
  status: 'solved';
  timing_error: number;
  clear_probability: number;
  interval: { low: number; high: number };
  players: number;
  expected_deaths: Record<Cause | 'total', number>;
  strip: { along: 'columns' | 'rows'; tiles: number; risks: number[] };
  hardest_spots: Spot[];
  warnings: string[];
}

export interface Unrated {
  status: 'no_path' | 'not_found';
  reason: string;
}
