import createEngine, { type MainModule } from '../../generated/engine.js';
import createStarter from '../../generated/starter.js';
import { instantiate } from './instantiating';
import type { EngineModule, FromWorker, Task, ToWorker } from './protocol';

/** Simulated frames between two chances to cancel; a few milliseconds. */
const sliceWork = 100_000;
/** How often a job reports its progress. */
const reportEveryMs = 50;

const loaders: Record<EngineModule['name'], typeof createEngine> = {
  starter: createStarter,
  engine: createEngine,
};
const engines: Partial<Record<EngineModule['name'], MainModule>> = {};
let isCancelled = false;

function send(message: FromWorker): void {
  postMessage(message, { transfer: message.type === 'done' ? [message.attachment] : [] });
}

/** Lets waiting messages in. A timer would do too, but browsers slow timers in hidden tabs. */
function pause(): Promise<void> {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => {
      channel.port1.close();
      resolve();
    };
    channel.port2.postMessage(null);
  });
}

async function runJob({ module, request, file }: Task): Promise<FromWorker> {
  const engine = engines[module.name] ?? (await instantiate(loaders[module.name], module.compiled));
  engines[module.name] = engine;
  const job = new engine.Job(request, file ?? '');
  try {
    let reportedAt = performance.now();
    while (!isCancelled) {
      if (job.run(sliceWork)) {
        const attachment: ArrayBuffer = job.attachment().slice().buffer;
        return { type: 'done', result: job.result(), attachment, heapBytes: engine.heapBytes() };
      }
      if (performance.now() - reportedAt >= reportEveryMs) {
        send({ type: 'progress', progress: job.progress() });
        reportedAt = performance.now();
      }
      await pause();
    }
    return { type: 'cancelled', heapBytes: engine.heapBytes() };
  } finally {
    job.delete();
  }
}

function reportCrash(error: unknown): void {
  send({ type: 'crashed', message: error instanceof Error ? error.message : 'an internal error' });
}

send({ type: 'ready' });

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  isCancelled = data.type === 'cancel';
  if (data.type === 'start') runJob(data.task).then(send, reportCrash);
});
