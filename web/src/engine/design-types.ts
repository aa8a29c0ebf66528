// The JSON of the commands for maps, for designing a physics and for auditing a level.

import type { Audit, Cell, Course, ParameterValues, PhysicsSource, ReadLevel } from './types';

export type Meaning =
  | 'ignored'
  | 'pickup'
  | 'enemy'
  | 'one-way'
  | 'climbable'
  | 'deadly'
  | 'solid'
  | 'spring'
  | 'goal'
  | 'start';

export interface MappingRule {
  layer: string;
  only?: string[];
  is: Meaning;
}

export interface Mapping {
  rules: MappingRule[];
  tile_size?: number;
  join_rooms?: boolean;
}

/** A file that a map refers to. */
export interface Companion {
  name: string;
  text: string;
}

export interface MapPart {
  id: number;
  name: string;
  label: string;
  count: number;
  is: Meaning;
}

export interface MapLayer {
  name: string;
  kind: 'tiles' | 'values' | 'objects';
  parts: MapPart[];
}

export interface MapDescription {
  format: 'tiled' | 'ldtk';
  tile_size: number;
  rooms: string[];
  can_join_rooms: boolean;
  layers: MapLayer[];
  missing: string[];
  notes: string[];
  /** Whether the mapping that was given leaves any part to a guess. */
  guessed: boolean;
  /** One that leaves none. */
  mapping: Mapping;
}

export interface MapRequest {
  name: string;
  companions: Companion[];
  mapping?: Mapping;
  index: number;
}

export type ReadMap = { map: MapDescription } & (ReadLevel | { level_error: string });

export interface Arc {
  /** The feet in each frame, in tiles from the take-off, with y upward. */
  path: [x: number, y: number][];
  height: number;
  length: number;
}

export interface Design {
  physics: PhysicsSource;
  figures: ParameterValues;
  arcs: Record<'running' | 'standing' | 'tapped', Arc> & { extended?: Arc };
  widest_gap: number;
}

export interface DesignCommands {
  read_map: [MapRequest, ReadMap];
  locate_in_map: [
    MapRequest & ({ cell: Cell } | { parts: number[] }),
    { parts?: number[]; cells?: string },
  ];
  read_mapping: [object, { mapping: Mapping }];
  design_physics: [{ physics: PhysicsSource; changes?: ParameterValues }, Design];
  audit: [Course & { budget: number }, Audit];
}
