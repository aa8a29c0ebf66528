import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { leeway, leewayJson, projectFile, scratchFile, scratchFolder } from '../support/project';
import { askWasm } from '../support/wasm';

const ledge = '------------\n------------\n---XXXXXX---\n------------\nXXXXXXXXXXXX\n';
const overTheLedge = '------------\n--xxxxxxxx--\n-x-XXXXXX-x-\nx----------x\nXXXXXXXXXXXX\n';
const walk = '0 START-RIGHT\n';

function levelOf(text) {
  return askWasm({ command: 'read_level', name: 'a' }, text).level;
}

function libraryOf(...texts) {
  const inputs = [{ frame: 0, action: 'START-RIGHT' }];
  const plays = texts.map((text) => ({ course: { level: levelOf(text) }, inputs, frames: 60 }));
  return JSON.stringify({ leeway: 'library', version: 1, plays });
}

describe('heat maps', () => {
  const level = scratchFile('ledge.txt', ledge);
  const heat = (...args) => leewayJson(['heat', level, ...args]);

  test('a path file draws the route over the ledge', () => {
    const { routes, plays } = heat('--heat', scratchFile('path.txt', overTheLedge));
    expect(plays).toBe(1);
    expect(routes.at(-1).similarity).toBeGreaterThan(routes[0].similarity + 0.2);
  });

  test('a folder pools replays and the libraries’ plays of this level', () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'class'));
    writeFileSync(join(folder, 'a.replay'), walk);
    writeFileSync(join(folder, 'class/b.json'), libraryOf(ledge, '-----\nXXXXX\n', ledge));
    expect(heat('--heat', folder)).toMatchObject({ exit: 0, plays: 3, simulated: false });
  });

  test('a saved heat map gives the same routes, and is still labelled as simulated', () => {
    const file = join(scratchFolder(), 'heat.json');
    const made = heat('--simulated', 'hopper', '--plays', '3', '--out', file);
    expect(heat('--heat', file)).toEqual({ ...made, simulated: true });
    expect(leeway(['heat', level, '--heat', file]).stdout).toContain(
      '3 plays from heat (simulated)',
    );

    const { heat_map } = JSON.parse(readFileSync(file, 'utf8'));
    const request = { command: 'simulate_plays', level: levelOf(ledge), style: 'hopper', plays: 3 };
    expect([askWasm(request).source]).toEqual(heat_map);
  });

  test('a link carries the heat map and the route that follows it', () => {
    const path = scratchFile('path.txt', overTheLedge);
    const fragment = leeway(['link', level, '--heat', path]).stdout.trim().split('#')[1];
    const { scene } = askWasm({ command: 'open_link', fragment });
    expect(scene.heat_map).toMatchObject([{ name: 'path', plays: 1 }]);
    expect(scene.routes[1].inputs).toEqual(leewayJson(['solve', level, '--heat', path]).inputs);
  });

  test.each([
    [ledge, 'no path drawn on it'],
    ['xxxxx\nXXXXX\n', 'a level of 5 by 2 tiles'],
    [ledge.replace('---XXXXXX---', 'xxxxxxxxxxxx'), 'for another level'],
    [libraryOf('-----\nXXXXX\n'), 'no plays of this level'],
    ['{"leeway": "heat", "version": 2}', 'newer version'],
    ['{"a": 1}', 'not a replay'],
  ])('a file that does not suit is refused: %#', (content, cause) => {
    const { exit, error } = heat('--heat', scratchFile('plays.txt', content));
    expect([exit, error]).toEqual([2, expect.stringContaining(cause)]);
  });

  test('a heat map is not written over its own plays', () => {
    const replay = scratchFile('a.replay', walk);
    expect(heat('--heat', replay, '--out', replay).exit).toBe(2);
    expect(readFileSync(replay, 'utf8')).toBe(walk);
  });
});

test('the coin hunt is the same natively and in wasm, and needs a top-down map', () => {
  const { hunters } = leewayJson(['hunt', '--runs', '1', '--seed', '4']);
  const level = levelOf(projectFile('levels/office.txt'));
  expect(askWasm({ command: 'hunt', level, runs: 1, seed: 4 })).toEqual(hunters[0]);
  expect(leewayJson(['hunt', 'levels/first-jump.txt']).error).toContain('top-down');
});

describe('the runner', () => {
  test('runs the paper’s test, the same natively and in wasm', () => {
    const { exit, ...result } = leewayJson(['runner', '--skill', 'far=0', '--runs', '500']);
    expect(exit).toBe(0);
    expect(result.adaptive.mean_blocks).toBeGreaterThan(2 * result.fixed.mean_blocks);
    expect(Object.keys(result.fixed.shares)).toEqual(['far', 'high', 'below', 'narrow', 'enemy']);
    expect(askWasm({ command: 'test_runner', skills: { far: 0 }, runs: 500 })).toEqual(result);
  });

  test.each([
    [['--skill', 'wide=0'], 'far, high, below, narrow or enemy'],
    [['--skill', 'far=2'], 'from 0 to 1'],
    [['--skill', 'far'], 'FEATURE=P'],
    [['--runs', '0'], 'from 1 to'],
    [['--simulated', 'ghost'], 'sprinter'],
  ])('refuses %j', (args, cause) => {
    const { exit, error } = leewayJson(['runner', ...args]);
    expect([exit, error]).toEqual([2, expect.stringContaining(cause)]);
  });

  test('writes levels that check can read and finish, the same natively and in wasm', () => {
    const text = leeway(['generate', '--seed', '5', '--count', '3', '--blocks', '8']).stdout;
    const verdicts = leeway(['check', '-', '--json'], text).stdout.trim().split('\n');
    expect(verdicts.map((line) => JSON.parse(line).status)).toEqual(Array(3).fill('solved'));
    expect(text).toContain(askWasm({ command: 'generate', seed: 6, blocks: 8 }).text);
  });
});
