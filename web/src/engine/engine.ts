import type { Commands } from './commands';
import { moduleFor } from './modules';
import { WorkerPool } from './pool';
import type { Output } from './protocol';
import type { Progress } from './types';

interface Options {
  file?: Uint8Array;
  signal?: AbortSignal;
  /** One of many, which must not hold up the open scene's work. */
  isBulk?: boolean;
  onProgress?: (progress: Progress) => void;
}

function createWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

// Two searches and a measuring can run together, and reading a file never waits behind them.
const routePool = new WorkerPool(3, createWorker);
const recordingPool = new WorkerPool(2, createWorker);
export const bulkWorkers = Math.min(navigator.hardwareConcurrency, 8);
const bulkPool = new WorkerPool(bulkWorkers, createWorker);
// Ratings take seconds, and leave two cores to the page and its routes where they can.
const ratingPool = new WorkerPool(
  Math.min(Math.max(navigator.hardwareConcurrency - 2, 1), 3),
  createWorker,
);
const reportPool = new WorkerPool(1, createWorker);
const simulationPool = new WorkerPool(2, createWorker);
// The next block must never wait behind other work.
const runnerPool = new WorkerPool(1, createWorker);
const quickPool = new WorkerPool(1, createWorker);

const pools: Partial<Record<keyof Commands, WorkerPool>> = {
  solve: routePool,
  perturb: routePool,
  record: recordingPool,
  trace: recordingPool,
  rate: ratingPool,
  audit: reportPool,
  simulate_plays: simulationPool,
  simulate_runs: simulationPool,
  warm_up: simulationPool,
  hunt: simulationPool,
  demonstrate: simulationPool,
  imitate: simulationPool,
  select_plays: simulationPool,
  advance_runner: runnerPool,
  prepare_experiment: reportPool,
  summarise_experiment: reportPool,
  export_experiment: reportPool,
  tune: reportPool,
};

function answerIn({ result: text, attachment }: Output) {
  const result = JSON.parse(text);
  if (result.status === 'bad_input') return new Error(result.error);
  return attachment.byteLength > 0 ? { ...result, attachment } : result;
}

/** Like `ask`, for short requests that share a trip to one worker. An error takes an answer's place. */
export async function askEach<Name extends keyof Commands>(
  command: Name,
  requests: Commands[Name][0][],
  { file, signal, onProgress, isBulk }: Options = {},
): Promise<(Commands[Name][1] | Error)[]> {
  const pool = isBulk ? bulkPool : (pools[command] ?? quickPool);
  const texts = requests.map((request) => JSON.stringify({ ...request, command }));
  const task = { module: await moduleFor(command), requests: texts, file };
  const outputs = await pool.run(task, {
    // A signal of its own, so that the listeners of many jobs do not pile up on a shared one.
    signal: signal && AbortSignal.any([signal]),
    onProgress: (progress) => onProgress?.(JSON.parse(progress)),
  });
  signal?.throwIfAborted();
  return outputs.map(answerIn);
}

/** Runs one of the engine's commands in a worker. Bad input rejects with the engine's message. */
export async function ask<Name extends keyof Commands>(
  command: Name,
  request: Commands[Name][0],
  options: Options = {},
): Promise<Commands[Name][1]> {
  const [answer] = await askEach(command, [request], options);
  // An abort may have come between the two.
  options.signal?.throwIfAborted();
  if (!answer || answer instanceof Error) throw answer;
  return answer;
}

/** Runs copies of a loop of bulk requests: `copies` of them for each bulk worker. */
export async function onEveryBulkWorker(loop: () => Promise<void>, copies = 1): Promise<void> {
  await Promise.all(Array.from({ length: copies * bulkWorkers }, loop));
}

/** Hands out signals of which only the newest is live, so that new work cancels what it outdates. */
export class Latest {
  private controller?: AbortController;

  begin(): AbortSignal {
    this.cancel();
    this.controller = new AbortController();
    return this.controller.signal;
  }

  cancel(): void {
    this.controller?.abort();
  }
}
