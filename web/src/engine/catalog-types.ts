// What the engine says of itself: its physics, dialects, presets, parameters and limits.

import type { Experiment } from './experiment-types';
import type { Button, ParameterValue } from './types';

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
  top_down: boolean;
  /** In tiles. */
  body: { width: number; height: number };
  buttons: Button[];
  summary: string;
}

export interface DescribedPhysics extends Physics {
  /** Its profile file. Null for a physics that has no parameters. */
  file: object | null;
}

export interface SimulatedStyle {
  name: string;
  about: string;
}

export interface Catalog {
  version: string;
  physics: Physics[];
  dialects: { name: string; label: string; legend: { character: string; tile: number }[] }[];
  presets: {
    name: string;
    label: string;
    help: string;
    group: 'own' | 'classroom' | 'thesis' | 'tremblay';
  }[];
  skills: { name: string; timing_error: number }[];
  styles: Record<'platformer' | 'top_down', SimulatedStyle[]>;
  /** By their bit in a set of held buttons. */
  buttons: Button[];
  parameters: Record<
    | 'search'
    | 'run'
    | 'explore'
    | 'learn'
    | 'play'
    | 'generator'
    | 'feel'
    | 'experiment'
    | 'tuning',
    Parameter[]
  >;
  experiments: Experiment[];
  /** The keys of an experiment's figures for a run, in order. */
  figures: string[];
  limits: Record<
    | 'file_bytes'
    | 'level_side'
    | 'level_tiles'
    | 'movers'
    | 'routes'
    | 'caption_characters'
    | 'heat_sources'
    | 'hunt_coins',
    number
  >;
}
