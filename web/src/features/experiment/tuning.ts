// Tuning is a series of rounds. The engine says what each is, and the bulk workers run it.

import { signal } from '@preact/signals';
import { messageOf } from '../../base/errors';
import { ask, Latest } from '../../engine/engine';
import type { Experiment, TuningEnd, TuningProgress } from '../../engine/types';
import { prepare } from './levels';
import { fileOf, runTrials } from './trials';

export interface TuningSettings {
  iterations: number;
  generations: number;
}

type Tuning =
  | { progress?: TuningProgress /** Of the current round. */; share: number }
  | (TuningEnd & { levels: number })
  | { error: string };

export const tuning = signal<Tuning | undefined>(undefined);

const work = new Latest();

async function tune(
  base: Experiment,
  settings: TuningSettings,
  signal: AbortSignal,
): Promise<void> {
  const { experiment, levels } = await prepare(base, signal);
  let step = await ask('tune', { experiment, state: settings }, { signal });
  while (step.round) {
    const { round, progress, state } = step;
    const lines: string[] = [];
    await runTrials({ experiment: round.experiment, levels }, round.iterations, signal, (more) => {
      lines.push(...more);
      tuning.value = { progress, share: lines.length / round.iterations.length };
    });
    step = await ask('tune', { experiment, state }, { file: fileOf(lines), signal });
  }
  const { result, verdict = '' } = step;
  tuning.value = result && { result, verdict, levels: levels.length };
}

export function startTuning(base: Experiment, settings: TuningSettings): void {
  const signal = work.begin();
  tuning.value = { share: 0 };
  tune(base, settings, signal).catch((error) => {
    if (signal.aborted) return;
    work.cancel();
    tuning.value = { error: messageOf(error) };
  });
}

export function cancelTuning(): void {
  work.cancel();
  tuning.value = undefined;
}
