import { encodeText } from '../../base/text';
import { ask, onEveryBulkWorker } from '../../engine/engine';
import type { ExperimentWithLevels } from '../../engine/types';

/** A longer piece of work would delay the results, and lose more when it is cancelled. */
const pieceMs = 300;

/** Runs iterations on the bulk workers, and hands over their trials, a line each, in any order. */
export function runTrials(
  { experiment, levels }: ExperimentWithLevels,
  iterations: number[],
  signal: AbortSignal,
  take: (lines: string[]) => void,
): Promise<void> {
  const waiting = [...iterations];
  return onEveryBulkWorker(async () => {
    let size = 1;
    while (waiting.length > 0) {
      const request = { experiment, levels, iterations: waiting.splice(0, size) };
      const began = performance.now();
      const { attachment } = await ask('run_trials', request, { signal, isBulk: true });
      size = performance.now() - began < pieceMs ? size + 1 : Math.ceil(size / 2);
      take(new TextDecoder().decode(attachment).trimEnd().split('\n'));
    }
  });
}

/** As the engine takes them back. */
export function fileOf(lines: Iterable<string>): Uint8Array {
  return encodeText([...lines].join('\n'));
}
