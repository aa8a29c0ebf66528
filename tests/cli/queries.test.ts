import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { leeway, leewayJson, projectFile, root, scratchFile } from '../support/project';
import { askWasm } from '../support/wasm';

const level = '--------\nXXX--XXX\n';
const file = 'levels/first-jump.txt';

function batch(lines, ...options) {
  const input = Array.isArray(lines) ? lines.map((one) => JSON.stringify(one)).join('\n') : lines;
  const { status, stdout } = leeway(['batch', ...options], input);
  const answers = stdout.split('\n').filter(Boolean);
  return { exit: status, answers: answers.map((line) => JSON.parse(line)) };
}

const ask = (query, ...options) => batch([query], ...options).answers[0];

test.each([
  ['inspect', {}, []],
  ['check', { physics: 'nes' }, ['--physics=nes']],
  ['solve', { search: 'plain', set: { acm: 6 } }, ['--search=plain', '--set=acm=6']],
  ['solve', { physics: 'nes', set: { air_jumps: 1 } }, ['--physics=nes', '--set=air_jumps=1']],
  ['solve', { start: { col: 2, row: 3 }, goal: { col: 9 } }, ['--start=2,3', '--goal=9']],
  ['rate', { one_skill: true, seed: 3 }, ['--one-skill', '--seed=3']],
  ['audit', {}, []],
  ['convert', { to: 'vglc-mario' }, ['--to=vglc-mario']],
])('%s %j answers as the command does, natively and in wasm', (command, fields, options) => {
  const { exit, timing, file: path, index, ...printed } = leewayJson([command, file, ...options]);
  const query = { command, level: projectFile(file), ...fields };
  const answer = ask(query);
  expect(answer).toMatchObject(printed);
  expect(askWasm({ command: 'query' }, JSON.stringify(query))).toEqual(answer);
});

test('a route can be replayed as its inputs or as text', () => {
  const { inputs, frames, metrics } = ask({ command: 'solve', file });
  const text = inputs.map(({ frame, action }) => `${frame} ${action}`).join('\n');
  for (const replay of [inputs, text]) {
    expect(ask({ command: 'simulate', file, replay })).toMatchObject({ outcome: 'goal', frames });
    expect(ask({ command: 'perturb', file, replay }).metrics).toEqual(metrics);
  }
});

test('a level may be text, rows or numbers, and a map may bring its tileset', () => {
  const numbers = [
    [2, 2, 2, 2, 2, 2, 2, 2],
    [0, 0, 0, 2, 2, 0, 0, 0],
  ];
  const answers = [level, level.trim().split('\n'), numbers].map((form) =>
    ask({ level: form, physics: 'nes' }),
  );
  expect(answers.map(({ status }) => status)).toEqual(['solved', 'solved', 'solved']);
  expect(new Set(answers.map(({ frames }) => frames)).size).toBe(1);

  const map = {
    command: 'inspect',
    level: projectFile('tests/io/maps/tiled/csv.tmx'),
  };
  expect(ask(map).map.missing).not.toEqual([]);
  const tilesets = {
    'cave.tsx': projectFile('tests/io/maps/tiled/cave.tsx'),
    'coin.tx': projectFile('tests/io/maps/tiled/coin.tx'),
  };
  expect(ask({ ...map, tilesets }).map.missing).toEqual([]);
});

test('generate gives the level that the command writes', () => {
  const { text } = ask({ command: 'generate', seed: 4, blocks: 5 });
  expect(text).toBe(leeway(['generate', '--seed=4', '--blocks=5']).stdout);
});

test('the options are defaults, which a query overrides', () => {
  const options = ['--physics=nes', '--search=plain', '--set=acm=6', '--set=nom=0.5'];
  const solve = (fields) => ask({ command: 'solve', level, ...fields }, ...options);
  expect(solve({})).toMatchObject({ physics: 'nes', search: 'plain', parameters: { acm: 6 } });
  expect(solve({ physics: 'arcade', set: { acm: 2 } })).toMatchObject({
    physics: 'arcade',
    parameters: { acm: 2, nom: 0.5 },
  });
  expect(batch([{ level }], '--physics=nope')).toEqual({ exit: 2, answers: [] });
});

test.each([
  [{ level, comand: 'solve' }, 'has no field "comand"'],
  [{ level, command: 'read_level' }, 'there is no command'],
  [{}, 'either "level" or "file"'],
  [{ level, file }, 'either "level" or "file"'],
  [{ file: 'missing.txt' }, 'missing.txt: cannot be opened'],
  [{ file: '-' }, 'standard input holds the queries'],
  [{ level, start: [1, 0] }, '"start" must be an object, as in {"col"'],
  [{ level, physics: 'game.json' }, "a file's JSON"],
  [{ level, command: 'rate', set: { acn: 1 } }, '"acn"'],
  [{ level, command: 'simulate' }, '"replay" is missing'],
  [{ file, command: 'simulate', replay: [{ frame: 0, action: 'START-DASH' }] }, 'DASH'],
])('%j is refused, with its id', (query, words) => {
  expect(ask({ id: ['a', 1], ...query })).toMatchObject({
    id: ['a', 1],
    status: 'bad_input',
    error: expect.stringContaining(words),
  });
});

test('a bad line costs only its own answer, and the order holds on any number of threads', () => {
  const good = (id) => JSON.stringify({ id, file: id % 7 ? file : 'levels/long-haul.txt' });
  const ids = [...Array(40).keys()];
  const input = ['{"level": ', '[]', 'x'.repeat(33 * 2 ** 20), '', ...ids.map(good)].join('\n');
  const { exit, answers } = batch(input, '--jobs=4');
  expect(exit).toBe(2);
  expect(answers.slice(0, 3).map(({ error }) => error)).toEqual([
    expect.stringContaining('cut off'),
    expect.stringContaining('must be a JSON object'),
    expect.stringContaining('over the limit'),
  ]);
  expect(answers.slice(3).map(({ id }) => id)).toEqual(ids);
  expect(batch(input, '--jobs=1').answers).toEqual(answers);
});

test('queries saved by Windows give the same answers', () => {
  const lines = [1, 2].map((id) => JSON.stringify({ id, level }));
  const clean = batch(lines.join('\n'));
  expect(clean).toMatchObject({ exit: 0, answers: [{ id: 1 }, { id: 2 }] });
  const saved = `\ufeff${lines.join('\r\n')}\r\n`;
  expect(batch(saved)).toEqual(clean);
  expect(batch(Buffer.from(saved, 'utf16le'))).toEqual(clean);
});

test('each answer comes before the next query is sent', async () => {
  const tool = spawn(join(root, 'build/native/leeway'), ['batch']);
  const answers = createInterface(tool.stdout)[Symbol.asyncIterator]();
  for (const id of [1, 2, 3]) {
    tool.stdin.write(`${JSON.stringify({ id, file: scratchFile('level.txt', level) })}\n`);
    expect(JSON.parse((await answers.next()).value)).toMatchObject({ id, status: 'solved' });
  }
  tool.stdin.end();
  expect((await answers.next()).done).toBe(true);
});
