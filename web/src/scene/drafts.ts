import { ask } from '../engine/engine';
import type { Analysis, Input, PerturbRequest } from '../engine/types';

/** Measures a search's best route so far, one at a time, and shows each that finishes more often. */
export class Drafts {
  private offered = '';
  private waiting?: Input[];
  private isMeasuring = false;
  private bestRate = -1;

  constructor(
    private readonly requestFor: (inputs: Input[]) => PerturbRequest,
    private readonly show: (draft: { request: PerturbRequest; analysis: Analysis }) => void,
    private readonly signal: AbortSignal,
  ) {}

  offer(inputs?: Input[]): void {
    const text = JSON.stringify(inputs);
    if (!inputs || text === this.offered) return;
    this.offered = text;
    this.waiting = inputs;
    // A draft that fails is only a draft missed; the search reports its own faults.
    if (!this.isMeasuring) this.measureWaiting().catch(() => {});
  }

  private async measureWaiting(): Promise<void> {
    this.isMeasuring = true;
    while (this.waiting) {
      const request = this.requestFor(this.waiting);
      this.waiting = undefined;
      const analysis = await ask('perturb', request, { signal: this.signal });
      if (analysis.metrics.finish_rate <= this.bestRate) continue;
      this.bestRate = analysis.metrics.finish_rate;
      this.show({ request, analysis });
    }
    this.isMeasuring = false;
  }
}
