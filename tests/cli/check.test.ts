import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { leeway, scratchFolder } from '../support/project';

const easy = '--------\nXXX--XXX\n';
const walled = 'XXXXXXXX\nM-X-----\nXXXXXXXX\n';
const wide = `${'-'.repeat(30)}\nXX${'-'.repeat(26)}XX\n`;

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

function check(...args) {
  const { status, stdout, stderr } = leeway(['check', ...args, '--json', '--budget=100000']);
  const lines = stdout.trim().split('\n');
  return { exit: status, stderr, rows: lines.map((line) => JSON.parse(line)) };
}

test('a folder is walked in byte order, past what is not a level', () => {
  const legend = '{"tiles": {"X": ["solid"]}}';
  const folder = folderOf({ 'a.txt': easy, 'Z.txt': easy, 'b/c.txt': easy, 'smb.json': legend });
  const { exit, rows, stderr } = check(folder);
  expect(exit).toBe(0);
  expect(rows.map(({ file }) => file.slice(folder.length + 1))).toEqual([
    'Z.txt',
    'a.txt',
    'b/c.txt',
  ]);
  expect(rows[0]).toMatchObject({ index: 0, status: 'solved', physics: 'nes', search: 'any' });
  expect(rows[0].frames).toBeGreaterThan(0);
  expect(stderr).toContain('smb.json: this looks like a tile legend');
  expect(check(join(folder, 'smb.json'))).toMatchObject({
    exit: 2,
    rows: [{ status: 'bad_input' }],
  });
});

test('every file is finished, and the worst status sets the exit', () => {
  const folder = folderOf({ easy, walled, wide, empty: '' });
  const checkFiles = (...names) => check(...names.map((name) => join(folder, name)), '--start=0,0');
  const all = check(
    ...['missing', 'empty', 'walled', 'wide', 'easy'].map((name) => join(folder, name)),
  );
  expect(all.rows.map(({ status }) => status)).toEqual([
    'bad_input',
    'bad_input',
    'no_path',
    'not_found',
    'solved',
  ]);
  expect(all.exit).toBe(2);
  expect(checkFiles('easy', 'wide').exit).toBe(3);
  expect(check(join(folder, 'wide'), join(folder, 'walled')).exit).toBe(1);
});
