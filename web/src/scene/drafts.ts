import type { Input } from '../engine/types';
import type { Measured } from './measuring';

/** Measures a search's best route so far, one at a time, and shows each that finishes more often. */
export class Drafts {
  private offered = '';
  private waiting?: Input[];
  private isMeasuring = false;
  private bestRate = -1;

  constructor(
    private readonly measure: (inputs: Input[]) => Promise<Measured>,
    private readonly show: (draft: Measured) => void,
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
      const inputs = this.waiting;
      this.waiting = undefined;
      const draft = await this.measure(inputs);
      if (draft.analysis.metrics.finish_rate <= this.bestRate) continue;
      this.bestRate = draft.analysis.metrics.finish_rate;
      this.show(draft);
    }
    this.isMeasuring = false;
  }
}
