import { ask, Latest } from '../engine/engine';
import type { Perturbation, PerturbRequest, Progress } from '../engine/types';

/**
 * Measures one route's requests in turn. One that is outdated before its turn is dropped, but one
 * under way is finished: a slider moves faster than answers come, and would cancel them all.
 */
export class Measurer {
  private readonly running = new Latest();
  private last: Promise<unknown> = Promise.resolve();

  measure(
    request: PerturbRequest,
    outdated: AbortSignal,
    onProgress?: (progress: Progress) => void,
  ): Promise<Perturbation> {
    const turn = this.last.then(() => {
      outdated.throwIfAborted();
      return ask('perturb', request, { signal: this.running.begin(), onProgress });
    });
    this.last = turn.catch(() => {});
    return turn;
  }

  /** Stops the one under way. */
  cancel(): void {
    this.running.cancel();
  }
}
