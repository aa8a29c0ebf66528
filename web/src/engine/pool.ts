import type { FromWorker, Output, Task, ToWorker } from './protocol';

/** From the highest. */
const priorities = ['realtime', 'quick', 'route', 'normal', 'background', 'bulk'] as const;

export type Priority = (typeof priorities)[number];

export interface JobOptions {
  priority: Priority;
  signal?: AbortSignal;
  onProgress?: (progress: string) => void;
}

interface Job extends JobOptions {
  task: Task;
  resolve: (outputs: Output[]) => void;
  reject: (error: unknown) => void;
  hasCrashed: boolean;
}

interface PooledWorker {
  worker: Worker;
  isReady: boolean;
  /** It runs every background job and no other, since each rating reuses the work of the last. */
  isReserved?: boolean;
  job?: Job;
  watchdog?: ReturnType<typeof setTimeout>;
}

/** A busy worker reports many times a second, so this much silence means that it has died. */
const silenceLimitMs = 15_000;
/** WebAssembly memory never shrinks, so a worker that has grown past this is replaced. */
const heapLimitBytes = 256 * 2 ** 20;

/**
 * Runs jobs on workers, which it starts as needed and replaces when they crash. A running job
 * cannot be set aside, so each priority has a limit of its own, and no job waits for a lower one.
 */
export class WorkerPool {
  private readonly workers = new Set<PooledWorker>();
  private queue: Job[] = [];

  constructor(
    private readonly cores: number,
    private readonly createWorker: () => Worker,
  ) {}

  /** Rejects at once when the signal aborts, and after a job has crashed two workers. */
  run(task: Task, options: JobOptions): Promise<Output[]> {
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
    for (const pooled of this.workers) {
      if (pooled.job === job) this.send(pooled, { type: 'cancel' });
    }
  }

  private hasRoomFor(priority: Priority): boolean {
    const running = [...this.workers].flatMap(({ job }) => job?.priority ?? []);
    const peers = running.filter((other) => other === priority).length;
    const limits: Record<Priority, number> = {
      realtime: 1,
      quick: 1,
      // Two searches and a measuring.
      route: 3,
      normal: 3,
      background: 1,
      // It takes the cores that nothing else is using, but never stops altogether.
      bulk: Math.max(this.cores - (running.length - peers), 1),
    };
    return peers < limits[priority];
  }

  private dispatch(): void {
    const waiting = this.queue.filter(({ signal }) => !signal?.aborted);
    waiting.sort((a, b) => priorities.indexOf(a.priority) - priorities.indexOf(b.priority));
    this.queue = [];
    for (const job of waiting) {
      if (this.hasRoomFor(job.priority)) {
        this.start(job);
      } else {
        this.queue.push(job);
      }
    }
  }

  private start(job: Job): void {
    // What broke one worker may have broken the others, so a second try gets a new one.
    const pooled = (job.hasCrashed ? undefined : this.idleWorkerFor(job)) ?? this.addWorker();
    pooled.job = job;
    pooled.isReserved = job.priority === 'background';
    this.send(pooled, { type: 'start', task: job.task });
    this.watch(pooled);
  }

  private idleWorkerFor({ priority }: Job): PooledWorker | undefined {
    const idle = [...this.workers].filter(({ job }) => !job);
    const own = priority === 'background' ? idle.find(({ isReserved }) => isReserved) : undefined;
    return own ?? idle.find(({ isReserved }) => !isReserved);
  }

  private addWorker(): PooledWorker {
    const pooled: PooledWorker = { worker: this.createWorker(), isReady: false };
    pooled.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(pooled, data);
    pooled.worker.onerror = (event) => {
      event.preventDefault();
      this.receive(pooled, { type: 'crashed', message: event.message || 'it could not be loaded' });
    };
    this.workers.add(pooled);
    return pooled;
  }

  private send(pooled: PooledWorker, message: ToWorker): void {
    pooled.worker.postMessage(message);
  }

  private receive(pooled: PooledWorker, message: FromWorker): void {
    if (!this.workers.has(pooled)) return;
    if (message.type === 'ready') {
      pooled.isReady = true;
    } else if (message.type === 'progress') {
      if (!pooled.job?.signal?.aborted) pooled.job?.onProgress?.(message.progress);
    } else if (message.type === 'crashed') {
      this.retry(pooled.job, message.message);
      this.dismiss(pooled);
    } else {
      if (message.type === 'done') pooled.job?.resolve(message.outputs);
      pooled.job = undefined;
      if (message.heapBytes > heapLimitBytes) this.dismiss(pooled);
    }
    this.watch(pooled);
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

  private dismiss(pooled: PooledWorker): void {
    pooled.job = undefined;
    pooled.worker.terminate();
    this.workers.delete(pooled);
  }

  /** A worker that is still downloading may be silent for as long as it needs. */
  private watch(pooled: PooledWorker): void {
    clearTimeout(pooled.watchdog);
    if (!pooled.job || !pooled.isReady) return;
    pooled.watchdog = setTimeout(
      () => this.receive(pooled, { type: 'crashed', message: 'it stopped answering' }),
      silenceLimitMs,
    );
  }
}
