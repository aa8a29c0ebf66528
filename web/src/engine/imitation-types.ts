// The JSON of imitation.

import type { Analysis, Course, Input, PhysicsSource } from './types';

export type LearningMethod = 'fitted' | 'scripting' | 'neuroevolution' | 'backpropagation';
export type Method = LearningMethod | 'baseline';

export interface Demonstration {
  course: Course;
  inputs: Input[];
  frames: number;
}

export interface Selection {
  usable: number;
  needed: number;
  physics: PhysicsSource | null;
  /** These are there only if the plays are enough. The lists hold indexes. */
  training?: number[];
  held_out?: number[];
  unseen_levels?: boolean;
}

export interface ModelParts {
  fitted: Record<'timing_error' | 'caution' | 'pace' | 'heights' | 'air', number>;
  scripting: { words: string }[];
  neuroevolution: number[];
  backpropagation: number[];
}

interface Figures {
  score: number;
  finished: number;
}

export interface Assessment extends Record<Method, Figures & { similarity: number }> {
  plays: number;
  unseen_levels?: boolean;
  player: Figures;
}

export interface Model extends ModelParts {
  leeway: 'model';
  version: number;
  name: string;
  simulated: boolean;
  physics: PhysicsSource;
  plays: number;
  held_out?: Assessment;
}

export interface Curve {
  curve: number[];
  rounds: number;
}

export interface ImitationCommands {
  select_plays: [{ plays: Demonstration[] }, Selection];
  demonstrate: [{ style: string; seed: number }, { plays: Demonstration[] }];
  train: [
    { method: LearningMethod; plays: Demonstration[]; seed: number; backpropagation?: number[] },
    Curve & { part: ModelParts[LearningMethod] },
  ];
  assess_model: [{ model: ModelParts; plays: Demonstration[]; seed: number }, Assessment];
  imitate: [
    Course & { model: Model; method: Method; seed: number },
    { outcome: Analysis['outcome']; inputs: Input[]; lives: number; warnings: string[] },
  ];
  read_model: [object, { model: Model }];
}
