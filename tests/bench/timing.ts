// Times jobs natively and in WebAssembly. A job is {requests}, as jobs_bench.cpp describes.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root, scratchFile } from '../support/project';
import { askWasmText } from '../support/wasm';

const leastSeconds = 0.3;

/**
 * The quickest try of each measure. A shared machine only ever adds time, so the least is the
 * truest, and its speed drifts, so measures that are to be compared take turns.
 */
export function bestOf(tries, ...measures) {
  const rounds = Array.from({ length: tries }, () => measures.map((measure) => measure()));
  const quicker = (best, next) => (next.seconds < best.seconds ? next : best);
  return measures.map((_, nth) => rounds.map((round) => round[nth]).reduce(quicker));
}

export function stopwatch(action) {
  const began = performance.now();
  const results = action();
  return { results, seconds: (performance.now() - began) / 1000 };
}

export function timeNatively(job) {
  const requests = job.requests.map((request) => JSON.stringify(request));
  const jobs = scratchFile('jobs.json', JSON.stringify({ job: { ...job, requests } }));
  const output = execFileSync(
    join(root, 'build/native/tests/leeway_bench'),
    [jobs, '--benchmark_format=json', `--benchmark_min_time=${leastSeconds}s`],
    { maxBuffer: 2 ** 28 },
  );
  const [{ cpu_time, label, peak_bytes }] = JSON.parse(output).benchmarks;
  return { seconds: cpu_time, results: JSON.parse(label), peakBytes: peak_bytes };
}

/**
 * The mean time of a run of the tool, from its start to its exit. A shell starts and times the runs,
 * since Node takes milliseconds to start any program.
 */
export function timeProcess(args) {
  const runs = 10;
  const loop = `for ((n = 0; n < ${runs}; n++)); do "$@" &>/dev/null || exit; done`;
  const shell = ['--norc', '-c', `{ time ${loop}; } 2>&1`, 'bash'];
  const output = execFileSync('bash', [...shell, join(root, 'build/native/leeway'), ...args], {
    env: { LC_ALL: 'C', PATH: process.env.PATH, TIMEFORMAT: '%R' },
  });
  return { seconds: Number(output) / runs };
}

/** Repeats a short job for as long as the native benchmark does, which also warms its code up. */
export function timeInWasm({ requests }) {
  const texts = requests.map((request) => JSON.stringify(request));
  let runs = 0;
  let seconds = 0;
  for (; seconds < leastSeconds; runs++) {
    seconds += stopwatch(() => texts.map((text) => askWasmText(text))).seconds;
  }
  return { seconds: seconds / runs };
}
