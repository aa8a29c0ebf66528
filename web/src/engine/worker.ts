import createEngine from '../../generated/engine.js';
import type { FromWorker, ToWorker } from './protocol';

/** Simulated frames between two looks at the clock; a few milliseconds. */
const sliceWork = 100_000;
/** How often a job reports its progress and listens for a cancel. */
const reportEveryMs = 50;

const engineLoaded = createEngine();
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

async function runJob(request: string, file: Uint8Array | undefined): Promise<FromWorker> {
  const engine = await engineLoaded;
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
        await pause();
        reportedAt = performance.now();
      }
    }
    return { type: 'cancelled', heapBytes: engine.heapBytes() };
  } finally {
    job.delete();
  }
}

function reportCrash(error: unknown): void {
  send({ type: 'crashed', message: error instanceof Error ? error.message : 'an internal error' });
}

engineLoaded.then(() => send({ type: 'ready' }), reportCrash);

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  isCancelled = data.type === 'cancel';
  if (data.type === 'start') runJob(data.request, data.file).then(send, reportCrash);
});
