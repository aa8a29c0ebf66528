import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { leeway, leewayJson, scratchFolder } from '../support/project';

function fileWith(name, text) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

const level = 'levels/first-jump.txt';

test.each([
  ['usage', () => ['solve']],
  ['file_access', () => ['solve', 'no-such-level.txt']],
  ['unknown_name', () => ['solve', level, '--physics', 'moon']],
  ['invalid', () => ['solve', level, '--seed', 'x']],
  ['bad_endpoint', () => ['solve', level, '--start', '900,1']],
  ['unsupported', () => ['rate', 'levels/marsh.txt']],
  ['syntax', () => ['solve', level, '--search', fileWith('search.json', '{"name":')]],
  ['newer_version', () => ['inspect', fileWith('new.txt', 'Leeway level, version 9\n--\nXX\n')]],
  ['not_a_level', () => ['inspect', fileWith('picture.gif', 'GIF89a')]],
  ['over_limit', () => ['inspect', fileWith('wide.txt', `${'X'.repeat(10_001)}\n`.repeat(3))]],
])('bad input has the code %s', (code, words) => {
  expect(leewayJson(words())).toMatchObject({ status: 'bad_input', error_code: code, exit: 2 });
});

test('each warning has its code, in the same order', () => {
  const row = (tile) => `${tile.repeat(12)}\n`;
  const one = row('-').repeat(6) + row('X');
  const { warnings, warning_codes } = leewayJson([
    'inspect',
    fileWith('two.txt', `${one}\n${one}`),
  ]);
  expect(warning_codes).toHaveLength(warnings.length);
  expect(warnings[warning_codes.indexOf('several_levels')]).toContain('holds 2 levels');
});

test('a refused query keeps its id, even a null one', () => {
  const answer = JSON.parse(leeway(['batch'], '{"id": null, "command": "fly"}\n').stdout);
  expect(answer).toMatchObject({ id: null, error_code: 'unknown_name' });
});
