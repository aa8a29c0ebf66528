import { expect, test } from 'vitest';
import createStarter from '../../web/generated/starter.js';
import { starterCommands } from '../../web/src/engine/modules';
import { projectFile } from '../support/project';
import { askWasm } from '../support/wasm';

test('the page knows which commands the starter has', async () => {
  const job = new (await createStarter()).Job('{"command": "?"}', '');
  const offered = JSON.parse(job.result())
    .error.split('; use ')[1]
    .split(/, | or /);
  expect(offered).toEqual([...starterCommands]);
});

test('the starter reads the example as the whole engine does', () => {
  const read = (command) => askWasm({ command, name: 'a' }, projectFile('levels/three-gaps.txt'));
  expect(read('read_own_level').level.text).toContain('X');
  expect(read('read_own_level')).toEqual(read('read_level'));
});
