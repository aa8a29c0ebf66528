import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../support/project';

/** From the lowest. The npm package is a front end of its own, which nothing imports. */
const layers = ['base', 'engine', 'scene', 'ui', 'view', 'features', 'app', 'package'];

const source = join(root, 'web/src');
const files = readdirSync(source, { recursive: true }).filter((path) => /\.tsx?$/.test(path));

function fileAt(path) {
  const stem = path.replace(/\.js$|\?.*/, '');
  return [`${stem}.ts`, `${stem}.tsx`, `${stem}/index.ts`].find((file) => files.includes(file));
}

/** Of types too, and those that are loaded later. */
const imports = files.flatMap((from) => {
  const text = readFileSync(join(source, from), 'utf8');
  return [...text.matchAll(/(?:from |import |import\()'(\.[^']*)'/g)]
    .map(([, path]) => ({ from, to: fileAt(join(dirname(from), path)) }))
    .filter(({ to }) => to);
});

const layerOf = (file) => layers.indexOf(file === 'main.tsx' ? 'app' : file.split('/')[0]);
const featureOf = (file) => file.match(/^features\/([^/]+)\//)?.[1];

test('every file is in a layer', () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(layers.filter((layer) => !existsSync(join(source, layer)))).toEqual([]);
});

test('nothing imports a higher layer', () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(({ from, to }) => layerOf(to) > layerOf(from))).toEqual([]);
});

test("a feature imports only another's index.ts", () => {
  const crossing = imports.filter(
    ({ from, to }) => featureOf(from) && featureOf(to) && featureOf(from) !== featureOf(to),
  );
  expect(crossing.filter(({ to }) => to !== `features/${featureOf(to)}/index.ts`)).toEqual([]);
});

test('no folders import each other in a cycle', () => {
  const importsByFolder = Map.groupBy(imports, ({ from }) => dirname(from));
  const cleared = new Set();
  const visit = (folder, path) => {
    expect(path, [...path, folder].join(' → ')).not.toContain(folder);
    if (cleared.has(folder)) return;
    for (const { to } of importsByFolder.get(folder) ?? []) {
      if (dirname(to) !== folder) visit(dirname(to), [...path, folder]);
    }
    cleared.add(folder);
  };
  for (const folder of importsByFolder.keys()) visit(folder, []);
});
