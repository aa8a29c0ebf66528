import { afterEach, expect, test, vi } from 'vitest';
import { WorkerPool } from '../../web/src/engine/pool';

function setUp(size) {
  const workers = [];
  const pool = new WorkerPool(size, () => {
    const worker = {
      postMessage: vi.fn(),
      terminate: vi.fn(),
      say: (data) => worker.onmessage({ data }),
      finish: (result, heapBytes = 0) => worker.say({ type: 'done', outputs: [result], heapBytes }),
    };
    workers.push(worker);
    return worker;
  });
  return { pool, workers };
}

afterEach(() => vi.useRealTimers());

test('jobs wait for a free worker', async () => {
  const { pool, workers } = setUp(1);
  const results = Promise.all([pool.run('a'), pool.run('b')]);
  expect(workers[0].postMessage).toHaveBeenCalledTimes(1);
  workers[0].finish('A');
  workers[0].finish('B');
  expect(await results).toEqual([['A'], ['B']]);
});

test('cancelling rejects at once, stops the worker, and drops what had not started', async () => {
  const { pool, workers } = setUp(1);
  const controller = new AbortController();
  const jobs = ['running', 'waiting'].map((name) => pool.run(name, { signal: controller.signal }));
  controller.abort();
  for (const job of jobs) await expect(job).rejects.toThrow('abort');
  workers[0].say({ type: 'cancelled', heapBytes: 0 });
  expect(workers[0].postMessage.mock.calls.map(([{ type }]) => type)).toEqual(['start', 'cancel']);
});

test('a crashed worker is replaced and its job run again, but only once', async () => {
  const { pool, workers } = setUp(1);
  const job = pool.run('a');
  workers[0].say({ type: 'crashed', message: 'out of memory' });
  expect(workers[0].terminate).toHaveBeenCalled();
  workers[1].say({ type: 'crashed', message: 'out of memory' });
  await expect(job).rejects.toThrow('stopped twice (out of memory)');

  const next = pool.run('b');
  workers[2].finish('B');
  expect(await next).toEqual(['B']);
});

test('a second try gets a new worker, though an old one is idle', async () => {
  const { pool, workers } = setUp(2);
  const job = pool.run('a');
  pool.run('b');
  workers[1].finish('B');
  workers[0].say({ type: 'crashed', message: 'out of memory' });
  workers[2].finish('A');
  expect(await job).toEqual(['A']);
});

test('a worker that falls silent is replaced', async () => {
  vi.useFakeTimers();
  const { pool, workers } = setUp(1);
  const job = pool.run('a');
  workers[0].say({ type: 'ready' });
  vi.runOnlyPendingTimers();
  workers[1].finish('A');
  expect(await job).toEqual(['A']);
});

test('a worker that has grown large is let go after its job', () => {
  const { pool, workers } = setUp(1);
  pool.run('a');
  workers[0].finish('A', 2 ** 29);
  expect(workers[0].terminate).toHaveBeenCalled();
});
