// Measures the engine against its targets for speed, and prints Markdown tables. It uses the
// VGLC's 15 Mario levels if LEEWAY_CORPUS is set, or else three of Leeway's own.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { comb2Cost } from '../support/comb2';
import { leeway, projectFile, scratchFile, scratchFolder } from '../support/project';
import { askWasm, askWasmText } from '../support/wasm';
import { bestOf, stopwatch, timeInWasm, timeNatively, timeProcess } from './timing';

const corpus = process.env.LEEWAY_CORPUS;
const usualStart = corpus ? { col: 2, row: 12 } : null;
const texts = corpus
  ? textsIn(join(corpus, 'vglc/smb'))
  : ['long-haul', 'battlements', 'pipe-works'].map((name) => projectFile(`levels/${name}.txt`));

const tables = {
  jobs: ['| Job | Time | Nodes | Nodes/s | Frames/s | In wasm | Quality |'],
  targets: ['| Work | Against | Measured | Must |'],
};
const timed = {};

function textsIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.txt'));
  return names.sort().map((name) => readFileSync(join(folder, name), 'utf8'));
}

function report(table, ...cells) {
  tables[table].push(`| ${cells.join(' | ')} |`);
}

const total = (results, figureOf) => results.reduce((sum, one) => sum + (figureOf(one) ?? 0), 0);
const mean = (results, figureOf) => total(results, figureOf) / results.length;
const solvedIn = (results) => results.filter(({ status }) => status === 'solved').length;
const rounded = (number) => Number(number.toPrecision(3)).toLocaleString('en');
const times = (ratio) => `${rounded(ratio)}×`;
const millions = (count) => (count > 0 ? `${rounded(count / 1e6)} M` : '');

function jobFor(name, physics, levelTexts = texts, start = usualStart) {
  const asked =
    name === 'rate'
      ? [{ command: 'rate' }]
      : [{ command: 'solve', search: { name }, measure: name === 'forgiving' }];
  const levels = levelTexts.map((text) => askWasm({ command: 'read_level' }, text).level);
  return {
    requests: levels.flatMap((level) => asked.map((more) => ({ level, physics, start, ...more }))),
  };
}

function qualityOf(results) {
  if (solvedIn(results) < results.length) return `${solvedIn(results)} of ${results.length} solved`;
  if (results[0].metrics) {
    return `${rounded(100 * mean(results, ({ metrics }) => metrics.finish_rate))}% finish`;
  }
  if (results[0].clear_probability) {
    return `${rounded(mean(results, (result) => result.clear_probability))} clear`;
  }
  return `${total(results, ({ frames }) => frames).toLocaleString('en')} frames`;
}

function measure(label, job, tries) {
  const timers = job.baseline ? [timeNatively] : [timeNatively, timeInWasm];
  const [native, wasm] = bestOf(tries, ...timers.map((timer) => () => timer(job)));
  const { seconds, results } = native;
  if (!job.may_fail) expect(solvedIn(results)).toBe(results.length);
  const nodes = total(results, ({ expanded }) => expanded);
  report(
    'jobs',
    label,
    `${rounded(1000 * seconds)} ms`,
    nodes > 0 ? nodes.toLocaleString('en') : '',
    millions(nodes / seconds),
    millions(total(results, (result) => result.simulated_frames) / seconds),
    wasm ? times(wasm.seconds / seconds) : '',
    qualityOf(results),
  );
  return { ...native, wasmRatio: wasm && wasm.seconds / seconds };
}

afterAll(() => {
  const levels = corpus ? "the VGLC's" : "Leeway's own, as LEEWAY_CORPUS is unset";
  console.log(`${cpus()[0].model}, ${cpus().length} cores. Levels: ${levels}.\n`);
  for (const [head, ...rows] of Object.values(tables)) {
    console.log([head, head.replace(/[^|]+/g, ' --- '), ...rows, ''].join('\n'));
  }
});

test('searches under arcade', () => {
  const baseline = (name) => ({ ...jobFor(name, 'arcade'), baseline: name });
  timed.simple = measure('The simple A*', baseline('plain'), 5);
  timed.simpleComb2 = measure("The simple A* with COMB2's costs", baseline('comb2'), 2);
  const tries = { plain: 5, comb2: 1, fastest: 7, calm: 7, any: 5, forgiving: 2, rate: 2 };
  for (const name in tries) {
    timed[name] = measure(`\`${name}\``, jobFor(name, 'arcade'), tries[name]);
  }

  const { simple, simpleComb2, fastest, calm, forgiving, rate } = timed;
  const framesOf = ({ results }) => results.map(({ frames }) => frames);
  const isAsQuick = framesOf(fastest).every((frames, nth) => frames <= framesOf(simple)[nth]);
  expect(isAsQuick).toBe(true);
  const costs = calm.results.map(
    (route, nth) => comb2Cost(route) / comb2Cost(simpleComb2.results[nth]),
  );
  const faster = (job, base) => `${times(base.seconds / job.seconds)} faster`;
  const share = (job) => `${times(job.seconds / simpleComb2.seconds)} its time`;
  const comb2 = "The simple A* with COMB2's costs";
  report('targets', '`fastest`', 'The simple A*', faster(fastest, simple), '4×');
  report('targets', '`calm`', comb2, faster(calm, simpleComb2), '30×');
  report('targets', "`calm`'s cost, at worst", 'The same', times(Math.max(...costs)), '1.05×');
  report('targets', '`forgiving`', 'The same', share(forgiving), '0.1×');
  report('targets', '`rate`', 'The same', share(rate), '0.1×');
  for (const physics of ['nes', 'mario-ai']) {
    const label = `\`rate\` under \`${physics}\``;
    const job = measure(label, { ...jobFor('rate', physics), may_fail: true }, 2);
    report('targets', label, 'The same', share(job), '0.4×');
  }
});

/** Copies of a level, in each of which one tile of the lowest six rows is filled or cleared. */
function editsOf(text, count) {
  const rows = text.trimEnd().split('\n');
  return Array.from({ length: count }, (_, nth) => {
    const row = rows.length - 1 - (nth % 6);
    const tiles = [...rows[row]];
    const col = Math.floor(((nth + 0.5) / count) * tiles.length);
    tiles[col] = tiles[col] === '-' ? 'X' : '-';
    return rows.with(row, tiles.join('')).join('\n');
  });
}

test('a rating after an edit, in wasm', () => {
  const rate = (request, reuses_work) => stopwatch(() => askWasmText({ ...request, reuses_work }));
  for (const physics of ['arcade', 'nes']) {
    const seconds = { whole: 0, edited: 0 };
    for (const text of texts) {
      const [first, ...edits] = jobFor('rate', physics, [text, ...editsOf(text, 6)]).requests;
      rate(first, true);
      const again = edits.map((request) => rate(request, true));
      const whole = rate(edits.at(-1), false);
      expect(again.at(-1).results).toBe(whole.results);
      seconds.whole += whole.seconds;
      seconds.edited += mean(again, (one) => one.seconds);
    }
    const work = `\`rate\` under \`${physics}\` after a one-tile edit, in wasm`;
    report(
      'targets',
      work,
      'A whole one',
      `${times(seconds.edited / seconds.whole)} its time`,
      '0.2×',
    );
  }
});

test('a process for each level', () => {
  const start = usualStart ? [`--start=${usualStart.col},${usualStart.row}`] : [];
  const timerFor = (text, nth) => {
    const level = scratchFile(`${nth}.txt`, text);
    return () => timeProcess(['check', level, '--search=fastest', '--physics=arcade', ...start]);
  };
  const timers = texts.map(timerFor);
  const timeAll = () => ({ seconds: total(timers, (timer) => timer().seconds) });
  const baseline = { ...jobFor('plain', 'arcade'), baseline: 'plain' };
  const [simple, whole] = bestOf(7, () => timeNatively(baseline), timeAll);
  const measured = `${times(simple.seconds / whole.seconds)} faster, ${rounded(1000 * whole.seconds)} ms`;
  report('targets', '`check --search fastest`, a process a level', 'The simple A*', measured, '5×');
});

test('searches under nes', () => {
  for (const name of ['fastest', 'calm', 'any']) {
    measure(`\`${name}\` under \`nes\``, jobFor(name, 'nes'), 3);
  }
});

test.skipIf(!corpus)("the Framework's levels", () => {
  const job = jobFor('any', 'mario-ai', textsIn(join(corpus, 'framework')), null);
  const label = "`any` under `mario-ai`, on the Framework's levels";
  timed.framework = measure(label, { ...job, may_fail: true }, 2);
});

test('single frames of mario-ai', () => {
  const levels = corpus ? textsIn(join(corpus, 'framework')) : texts;
  const job = { ...jobFor('any', 'mario-ai', levels, null), copies_states: true };
  const { seconds, results } = timeNatively(job);
  const rate = millions(total(results, ({ simulated_frames }) => simulated_frames) / seconds);
  report('jobs', 'Copying a state of `mario-ai` and advancing it', '', '', '', rate, '', '');
});

test('the jobs that have targets, in wasm', () => {
  const jobs = ['fastest', 'calm', 'framework', 'forgiving', 'rate'];
  const worst = Math.max(...jobs.map((name) => timed[name]?.wasmRatio ?? 0));
  report(
    'targets',
    "Those four and the Framework's levels in wasm, at worst",
    'Native',
    times(worst),
    '1.3×',
  );
});

test('levels ten times as long', () => {
  const lengthened = (text) => text.replace(/^\S+$/gm, (row) => row.repeat(10));
  // A rating plays equal stretches once, so each copy gets coins of its own in the top row.
  const varied = (text) =>
    lengthened(text).replace(/^\S+/, (row) =>
      row.replace(/-/g, (air, col) =>
        col % 12 === Math.floor((10 * col) / row.length) ? 'o' : air,
      ),
    );
  for (const [name, tries] of Object.entries({ any: 5, calm: 3, forgiving: 2, rate: 1 })) {
    const timerFor = (text) => () =>
      timeNatively({ ...jobFor(name, 'arcade', [text]), weighs_memory: true });
    const longer = name === 'rate' ? varied : lengthened;
    const pairs = texts
      .map((text) => bestOf(tries, timerFor(text), timerFor(longer(text))))
      .filter(([, ten]) => solvedIn(ten.results) === ten.results.length);
    expect(pairs.length).toBeGreaterThan(0);
    const growth = (key) => {
      const inAll = total(pairs, ([, ten]) => ten[key]) / total(pairs, ([one]) => one[key]);
      const worst = Math.max(...pairs.map(([one, ten]) => ten[key] / one[key]));
      return `${times(inAll)} (at worst ${times(worst)})`;
    };
    const work = `\`${name}\` on ten times the length, of the ${pairs.length} that it finishes`;
    const measured = `${growth('seconds')} the time, ${growth('peakBytes')} the memory`;
    report('targets', work, 'Each level once', measured, '15×');
  }
});

test('batches', () => {
  const folder = scratchFolder();
  for (let nth = 0; nth < 1500; nth++) {
    writeFileSync(join(folder, `${nth}.txt`), texts[nth % texts.length]);
  }
  const check = (jobs) => leeway(['check', folder, '--physics', 'nes', '--csv', '--jobs', jobs]);
  const [one, two] = bestOf(7, ...['1', '2'].map((jobs) => () => stopwatch(() => check(jobs))));
  expect(two.results.stdout).toBe(one.results.stdout);
  const measured = `${times(one.seconds / two.seconds)}, ${rounded(1500 / two.seconds)} levels/s`;
  report('targets', '`check` under `nes` on 2 threads', '1 thread', measured, '1.7×');
});
