import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectFile, root } from './support/project';

const declared = projectFile('CMakeLists.txt').matchAll(/\((\w+) LAYER (\d)/g);
const layers = new Map([...declared].map(([, folder, layer]) => [folder, Number(layer)]));
const edgeLayer = 9;

function sourcesIn(folder) {
  return readdirSync(join(root, 'src', folder)).map((name) => ({
    name: `${folder}/${name}`,
    text: projectFile(`src/${folder}/${name}`),
  }));
}

function includedFolders(text) {
  return [...text.matchAll(/#include "(\w+)\//g)].map(([, folder]) => folder);
}

test('every folder of src/ has a layer', () => {
  expect([...layers.keys()].sort()).toEqual(readdirSync(join(root, 'src')).sort());
});

test.each([...layers])('%s includes only lower layers', (folder, layer) => {
  for (const { name, text } of sourcesIn(folder)) {
    for (const other of includedFolders(text).filter((included) => included !== folder)) {
      expect(layers.get(other), `${name} includes ${other}`).toBeLessThan(layer);
    }
  }
});

test('the view cannot search', () => {
  const included = sourcesIn('view').flatMap(({ text }) => includedFolders(text));
  expect(['base', 'level', 'formats', 'game', 'playback', 'view']).toEqual(
    expect.arrayContaining(included),
  );
});

test('only the front ends touch files, clocks, threads or platform-dependent maths', () => {
  const forbidden =
    /#include <(fstream|filesystem|iostream|chrono|thread|future|random|emscripten|SDL)|std::(sin|cos|exp|log|pow|hypot|shuffle)\(/;
  for (const [folder] of [...layers].filter(([, layer]) => layer < edgeLayer)) {
    for (const { name, text } of sourcesIn(folder)) expect(text, name).not.toMatch(forbidden);
  }
});
