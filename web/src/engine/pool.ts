import type { FromWorker, Output, Task, ToWorker } from './protocol';

export interface JobOptions {
  signal?: AbortSignal;
  onProgress?: (progress: string) => void;
}

interface Job extends JobOptions {
  task: Task;
  resolve: (outputs: Output[]) => void;
  reject: (error: unknown) => void;
  hasCrashed: boolean;
}

interface Seat {
  worker: Worker;
  isReady: boolean;
  job?: Job;
  watchdog?: ReturnType<typeof setTimeout>;
}

/** A busy worker reports many times a second, so this much silence means that it has died. */
const silenceLimitMs = 15_000;
/** WebAssembly memory never shrinks, so a worker that has grown past this is replaced. */
const heapLimitBytes = 256 * 2 ** 20;

/** Runs jobs on up to `size` workers, which it starts as needed and replaces when they crash. */
export class WorkerPool {
  private readonly seats = new Set<Seat>();
  private readonly queue: Job[] = [];

  constructor(
    private readonly size: number,
    private readonly createWorker: () => Worker,
  ) {}

  /** Rejects at once when the signal aborts, and after a job has crashed two workers. */
  run(task: Task, options: JobOptions = {}): Promise<Output[]> {
    return new Promise((resolve, reject) => {
      options.signal?.throwIfAborted();
      const job: Job = { ...options, task, resolve, reject, hasCrashed: false };
      options.signal?.addEventListener('abort', () => this.cancel(job), { once: true });
      this.queue.push(job);
      this.dispatch();
    });
  }

  private cancel(job: Job): void {
    job.reject(job.signal?.reason);
    for (const seat of this.seats) {
      if (seat.job === job) this.send(seat, { type: 'cancel' });
    }
  }

  private dispatch(): void {
    for (let job = this.queue[0]; job; job = this.queue[0]) {
      if (!job.signal?.aborted) {
        // What broke one worker may have broken the others, so a second try gets a new one.
        const idle = job.hasCrashed ? undefined : [...this.seats].find((each) => !each.job);
        const seat = idle ?? this.addSeat();
        if (!seat) return;
        seat.job = job;
        this.send(seat, { type: 'start', task: job.task });
        this.watch(seat);
      }
      this.queue.shift();
    }
  }

  private addSeat(): Seat | undefined {
    if (this.seats.size >= this.size) return undefined;
    const seat: Seat = { worker: this.createWorker(), isReady: false };
    seat.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(seat, data);
    seat.worker.onerror = (event) => {
      event.preventDefault();
      this.receive(seat, { type: 'crashed', message: event.message || 'it could not be loaded' });
    };
    this.seats.add(seat);
    return seat;
  }

  private send(seat: Seat, message: ToWorker): void {
    seat.worker.postMessage(message);
  }

  private receive(seat: Seat, message: FromWorker): void {
    if (!this.seats.has(seat)) return;
    if (message.type === 'ready') {
      seat.isReady = true;
    } else if (message.type === 'progress') {
      if (!seat.job?.signal?.aborted) seat.job?.onProgress?.(message.progress);
    } else if (message.type === 'crashed') {
      this.retry(seat.job, message.message);
      this.dismiss(seat);
    } else {
      if (message.type === 'done') seat.job?.resolve(message.outputs);
      seat.job = undefined;
      if (message.heapBytes > heapLimitBytes) this.dismiss(seat);
    }
    this.watch(seat);
    this.dispatch();
  }

  private retry(job: Job | undefined, cause: string): void {
    if (job?.hasCrashed) {
      job.reject(new Error(`the engine stopped twice (${cause})`));
    } else if (job) {
      job.hasCrashed = true;
      this.queue.unshift(job);
    }
  }

  private dismiss(seat: Seat): void {
    seat.job = undefined;
    seat.worker.terminate();
    this.seats.delete(seat);
  }

  /** A worker that is still downloading may be silent for as long as it needs. */
  private watch(seat: Seat): void {
    clearTimeout(seat.watchdog);
    if (!seat.job || !seat.isReady) return;
    seat.watchdog = setTimeout(
      () => this.receive(seat, { type: 'crashed', message: 'it stopped answering' }),
      silenceLimitMs,
    );
  }
}
