import { afterEach, expect, test, vi } from 'vitest';
import { WorkerPool } from '../../web/src/engine/pool';

function setUp(cores) {
  const workers = [];
  const pool = new WorkerPool(cores, () => {
    const worker = {
      postMessage: vi.fn(({ task }) => {
        worker.task = task;
      }),
      terminate: vi.fn(),
      say: (data) => worker.onmessage({ data }),
      finish: (result, heapBytes = 0) => {
        worker.task = undefined;
        worker.say({ type: 'done', outputs: [result], heapBytes });
      },
    };
    workers.push(worker);
    return worker;
  });
  const run = (task, priority = 'quick', signal = undefined) =>
    pool.run(task, { priority, signal });
  const runMany = (priority) => {
    for (let count = 0; count < 20; count++) run(priority, priority);
  };
  const running = (task) => workers.filter((worker) => worker.task === task);
  return { run, runMany, running, workers };
}

afterEach(() => vi.useRealTimers());

test('jobs wait for a free worker', async () => {
  const { run, workers } = setUp(1);
  const results = Promise.all([run('a'), run('b')]);
  expect(workers[0].postMessage).toHaveBeenCalledTimes(1);
  workers[0].finish('A');
  workers[0].finish('B');
  expect(await results).toEqual([['A'], ['B']]);
});

test('cancelling rejects at once, stops the worker, and drops what had not started', async () => {
  const { run, workers } = setUp(1);
  const controller = new AbortController();
  const jobs = ['running', 'waiting'].map((name) => run(name, 'quick', controller.signal));
  controller.abort();
  for (const job of jobs) await expect(job).rejects.toThrow('abort');
  workers[0].say({ type: 'cancelled', heapBytes: 0 });
  expect(workers[0].postMessage.mock.calls.map(([{ type }]) => type)).toEqual(['start', 'cancel']);
});

test('a crashed worker is replaced and its job run again, but only once', async () => {
  const { run, workers } = setUp(1);
  const job = run('a');
  workers[0].say({ type: 'crashed', message: 'out of memory' });
  expect(workers[0].terminate).toHaveBeenCalled();
  workers[1].say({ type: 'crashed', message: 'out of memory' });
  await expect(job).rejects.toThrow('stopped twice (out of memory)');

  const next = run('b');
  workers[2].finish('B');
  expect(await next).toEqual(['B']);
});

test('a second try gets a new worker, though an old one is idle', async () => {
  const { run, workers } = setUp(2);
  const job = run('a');
  run('b', 'route');
  workers[1].finish('B');
  workers[0].say({ type: 'crashed', message: 'out of memory' });
  workers[2].finish('A');
  expect(await job).toEqual(['A']);
});

test('a worker that falls silent is replaced', async () => {
  vi.useFakeTimers();
  const { run, workers } = setUp(1);
  const job = run('a');
  workers[0].say({ type: 'ready' });
  vi.runOnlyPendingTimers();
  workers[1].finish('A');
  expect(await job).toEqual(['A']);
});

test('a worker that has grown large is let go after its job', () => {
  const { run, workers } = setUp(1);
  run('a');
  workers[0].finish('A', 2 ** 29);
  expect(workers[0].terminate).toHaveBeenCalled();
});

const priorities = ['realtime', 'quick', 'route', 'normal', 'background', 'bulk'];

test.each(priorities)('a %s job starts at once, however much else is waiting', (priority) => {
  for (const cores of [1, 2, 8]) {
    const { run, runMany, running } = setUp(cores);
    for (const other of priorities.filter((each) => each !== priority)) runMany(other);
    run('mine', priority);
    expect(running('mine'), `${cores} cores`).toHaveLength(1);
  }
});

test('two searches and a measuring run together, beside ratings and a batch', () => {
  const { runMany, running } = setUp(2);
  for (const priority of ['bulk', 'background', 'route']) runMany(priority);
  expect(running('route')).toHaveLength(3);
});

test('every rating goes to one worker, which nothing else takes', () => {
  const { run, running, workers } = setUp(8);
  run('search', 'route');
  run('first', 'background');
  run('second', 'background');
  expect(running('second')).toEqual([]);
  workers[0].finish();
  workers[1].finish();
  expect(running('second')).toEqual([workers[1]]);
  workers[1].finish();
  for (const task of ['one search', 'another']) run(task, 'route');
  run('third', 'background');
  expect(running('third')).toEqual([workers[1]]);
});

test('bulk work takes every core, gives one up to a search, and takes it back', () => {
  const { run, runMany, running } = setUp(4);
  runMany('bulk');
  expect(running('bulk')).toHaveLength(4);
  run('search', 'route');
  for (const worker of running('bulk')) worker.finish();
  expect(running('bulk')).toHaveLength(3);
  running('search')[0].finish();
  expect(running('bulk')).toHaveLength(4);
});

test('a core that comes free goes to the higher priority', () => {
  const { run, runMany, running } = setUp(2);
  run('first', 'background');
  runMany('bulk');
  run('second', 'background');
  running('first')[0].finish();
  expect([running('second').length, running('bulk').length]).toEqual([1, 1]);
});

test('all other priorities share the workers', () => {
  const { run, workers } = setUp(2);
  for (const priority of priorities.filter((each) => each !== 'background')) {
    run('a', priority);
    workers[0].finish();
  }
  expect(workers).toHaveLength(1);
});
