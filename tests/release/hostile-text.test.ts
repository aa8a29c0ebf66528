// Names and text from files stay text in whatever the tool writes.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { leeway, leewayJson, projectFile, root, scratchFolder } from '../support/project';

const markup = '=1+1<img src=x>"&';
// A terminal obeys an escape, a bell, an 8-bit escape and a change of direction.
const controls = ['\x1b', '\x07', '\x9b', '\u202e'];
const name = `${markup}${controls.join('[2J')}`;

// A text file with ASCII's control characters is refused as binary.
const inTextFile = `${markup}${controls.slice(2).join('[2J')}`;

const folder = scratchFolder();
const at = (file) => join(folder, file);

function save(file, content) {
  writeFileSync(at(file), typeof content === 'string' ? content : JSON.stringify(content));
  return at(file);
}

function changed(path, fields) {
  return { ...JSON.parse(projectFile(path)), ...fields };
}

mkdirSync(at('levels'));
const level = at(`levels/${name}.txt`);
copyFileSync(join(root, 'levels/first-jump.txt'), level);
save(`levels/${name}.json`, { not: 'a level' });

const { width, height } = leewayJson(['inspect', level]);
const heatMap = [{ name, plays: 1, runs: [[1, 1, 1]] }];
const heat = save('heat.json', { leeway: 'heat', version: 1, width, height, heat_map: heatMap });
const caveat = save(
  'caveat.txt',
  `Leeway level, version 1\ncaveat: ${inTextFile}\n\n--X-\n--X-\nXXXX\n`,
);
const physics = save('physics.json', { base: 'nes', name: markup, about: name });
const legend = save('legend.json', { label: name, caveat: name, tiles: { X: ['solid', name] } });
const model = save('model.json', changed('tests/frozen/1.0/model.json', { name }));
const replay = save('play.replay', `# physics: ${inTextFile}\n0 START-RIGHT\n`);
const project = JSON.parse(projectFile('tests/io/maps/ldtk/keep.ldtk'));
for (const room of project.levels) room.identifier = name;
const rooms = save('rooms.ldtk', project);
const map = save('map.tmj', {
  width: 2,
  height: 2,
  tilewidth: 8,
  tileheight: 8,
  tilesets: [{ firstgid: 1, source: `${name}.tsx` }],
  layers: [{ type: 'tilelayer', name, width: 2, height: 2, data: [0, 0, 1, 1] }],
});
const experiment = save('experiment.json', {
  name,
  about: name,
  levels: ['levels/'],
  searches: ['plain', { name, search: 'comb2' }],
  pairs: { min_tiles: 2, max_tiles: 8 },
  iterations: 6,
});

const picture = ['--svg', at('out.svg')];

function expectPlain(text) {
  expect(controls.filter((control) => text.includes(control))).toEqual([]);
}

function expectNoMarkup(text) {
  expectPlain(text);
  expect(text).not.toContain('<img');
  expect(text).not.toMatch(/&(?!\w+;|#\d+;)/);
}

function expectNoFormula(csv) {
  expectPlain(csv);
  expect(csv).toContain('=1+1');
  expect(csv).not.toMatch(/(^|,)"?=/m);
}

test.each([
  ["a level's name", ['solve', level, ...picture]],
  ["a folder's names", ['check', at('levels')]],
  ['a missing file', ['solve', at(name)]],
  ['an unknown option', ['solve', level, `--${name}`]],
  ['a caveat', ['inspect', caveat, ...picture]],
  ['a physics', ['solve', level, '--physics', physics, ...picture]],
  ['a legend', ['inspect', level, '--legend', legend, ...picture]],
  ["a replay's note", ['perturb', level, replay, ...picture]],
  ['a heat map', ['heat', level, '--heat', heat, ...picture]],
  ['a model', ['imitate', level, '--model', model, '--method', 'scripting', ...picture]],
  ["a map's layers", ['inspect', map, ...picture]],
  ["a map's rooms", ['check', rooms, '--budget', '1000']],
])('%s stays text in the terminal and in pictures', (_what, args) => {
  save('out.svg', '');
  const [summary, json] = [args, [...args, '--json']].map((each) => leeway(each));
  const printed = summary.stdout + summary.stderr + json.stdout + json.stderr;
  const drawn = readFileSync(at('out.svg'), 'utf8');
  expect(printed + drawn).toContain('=1+1');
  expectPlain(printed);
  expectNoMarkup(drawn);
});

test('JSON keeps a name whole, and a spreadsheet does not run it', () => {
  expect(leewayJson(['check', level]).file).toBe(level);
  expectNoFormula(leeway(['check', rooms, caveat, '--budget', '1000', '--csv']).stdout);
  expectNoFormula(leeway(['rate', rooms, '--budget', '1000', '--one-skill', '--csv']).stdout);
});

test("an experiment's names stay text in its report and tables", () => {
  const { status, stdout, stderr } = leeway(['experiment', experiment, '--out', at('results')]);
  expect(status, stderr).toBe(0);
  expectPlain(stdout + stderr);
  const result = (file) => readFileSync(at(`results/${file}`), 'utf8');
  expect(result('report.html')).toContain('=1+1&lt;img');
  expectNoMarkup(result('report.html'));
  expectNoFormula(result('runs.csv'));
  expectNoFormula(result('timing.csv'));
});
