import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { leeway, leewayJson, projectFile, scratchFile } from '../support/project';
import { askWasm } from '../support/wasm';

const highWall = `${'-----XXX\n'.repeat(7)}XXXXXXXX\n`;

test("the physics is the level's own, or else its dialect's", () => {
  const physicsOf = (text) => leewayJson(['solve', '-'], text).physics;
  expect(physicsOf('----E---\nXXXXXXXX\n')).toBe('nes');
  expect(physicsOf('-M--g--F\nXXXXXXXX\n')).toBe('mario-ai');
  expect(physicsOf(projectFile('levels/chimney.txt'))).toBe('acrobat');
});

test("a user's profile is named in every result, and travels in links", () => {
  const profile = `--physics=${scratchFile('floaty.json', '{"base": "nes", "air_jumps": 1}')}`;
  const level = scratchFile('wall.txt', highWall);
  const [replay, picture] = [scratchFile('route.replay'), scratchFile('route.svg')];
  const solved = leewayJson(['solve', level, profile, '--replay-out', replay, '--svg', picture]);
  expect(solved).toMatchObject({ status: 'solved', physics: 'floaty', optimal: false });
  expect(readFileSync(picture, 'utf8')).toContain('floaty physics');
  for (const args of [['inspect'], ['check'], ['simulate', replay], ['perturb', replay]]) {
    expect(leewayJson([args[0], level, ...args.slice(1), profile]).physics).toBe('floaty');
  }
  expect(leewayJson(['simulate', level, replay]).outcome).toBe('timeout');

  const fragment = leeway(['link', level, profile]).stdout.trim().split('#')[1];
  const { scene } = askWasm({ command: 'open_link', fragment });
  expect(scene.routes.map(({ search }) => search.name)).toEqual(['fastest', 'forgiving']);
  expect(askWasm({ ...scene, command: 'simulate', inputs: scene.routes[0].inputs })).toMatchObject({
    outcome: 'goal',
    frames: solved.frames,
    physics: 'floaty',
  });
});

test('--set changes the physics, which then says so', () => {
  expect(leewayJson(['solve', '-', '--set=air_jumps=1'], highWall)).toMatchObject({
    status: 'solved',
    physics: 'nes-custom',
  });
});

test('a bad profile is refused, naming the file and the key', () => {
  const profile = scratchFile('mine.json', '{"jump_sped": 4}');
  const { exit, error } = leewayJson(['solve', '-', '--physics', profile], highWall);
  expect(exit).toBe(2);
  expect(error).toMatch(/mine\.json: .*"jump_sped"; the nearest is jump_speed/);
});

test("a profile's name stays text in a picture", () => {
  const profile = scratchFile('a.json', '{"name": "<script>"}');
  const picture = scratchFile('out.svg');
  leeway(['inspect', '-', '--physics', profile, '--svg', picture], highWall);
  expect(readFileSync(picture, 'utf8')).toContain('&lt;script&gt; physics');
});

test('simulate tallies coins', () => {
  const level = scratchFile('coins.txt', '--o-o--o-\nXXXXXXXXX\n');
  expect(leewayJson(['simulate', level, '-'], '0 START-RIGHT').coins).toBe(3);
});
