import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { leeway, leewayJson, projectFile, scratchFile, scratchFolder } from '../support/project';

/** Few players, so that each of a fit's ratings is quick. */
const quickly = ['--budget=400000'];
const gap = projectFile('levels/three-gaps.txt');

function playtest(rows, name = 'plays.csv') {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'gap.txt'), gap);
  writeFileSync(join(folder, name), rows);
  return join(folder, name);
}

const repeated = (row, count) => `${row}\n`.repeat(count);
const [hardest] = leewayJson(['rate', 'levels/three-gaps.txt', '--one-skill']).hardest_spots;
const clumsy = `level,outcome,death_col\n${repeated(`gap,died,${hardest.col}`, 24)}${repeated('gap,won,', 16)}`;

test('a fit to clumsy players rates their level harder', () => {
  const file = scratchFile('testers.json');
  const fit = leewayJson(['fit', playtest(clumsy), '--out', file, ...quickly]);
  expect(fit).toMatchObject({ exit: 0, plays: 40, won: 16, levels: 1, cross_validated: null });
  expect(fit.built_in.predicted).toBeGreaterThan(0.8);
  expect(fit.fitted.predicted).toBeLessThan(fit.built_in.predicted - 0.1);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ leeway: 'people', version: 1 });

  const rating = leewayJson(['rate', '-', '--one-skill', '--people', file, ...quickly], gap);
  expect(rating.people).toEqual(fit.people);
  expect(rating.clear_probability).toBeCloseTo(fit.fitted.predicted, 9);
});

test('a table as a spreadsheet saves it, or a query, gives the same fit', () => {
  const { people, fitted } = leewayJson(['fit', playtest(clumsy), ...quickly]);
  const saved = `\uFEFFsep=;\r\n${clumsy.replace('level', '"Level"').replaceAll(',', ';').replaceAll('gap', 'gap.txt').replaceAll('\n', '\r\n')};;\r\n`;
  expect(leewayJson(['fit', playtest(saved), '--jobs=1', ...quickly])).toMatchObject({
    people,
    fitted,
  });

  const plays = [
    ...Array(24).fill({ level: gap, outcome: 'died', death_col: hardest.col }),
    ...Array(16).fill({ level: gap, outcome: 'won' }),
  ];
  const ask = (query) => JSON.parse(leeway(['batch', ...quickly], JSON.stringify(query)).stdout);
  const fit = ask({ command: 'fit', plays });
  expect(fit).toMatchObject({ people, fitted });
  expect(ask({ command: 'rate', level: gap, one_skill: true, people: fit }).people).toEqual(people);
});

test('groups are cross-validated, and replays are plays too', () => {
  const rows = `level\toutcome\twho\n${repeated('gap\tdied\tAda', 9)}${repeated('gap\twon\tBo', 9)}`;
  const fit = leewayJson(['fit', playtest(rows, 'plays.tsv'), '--group=who', ...quickly]);
  expect(fit.held_out.map(({ group }) => group)).toEqual(['Ada', 'Bo']);
  expect(fit.cross_validated.brier).toBeGreaterThan(fit.fitted.brier);

  const fall = scratchFile('fall.replay', '0 START-RIGHT\n');
  const one = leewayJson(['fit', '--play', 'levels/first-jump.txt', fall, ...quickly]);
  expect(one).toMatchObject({ plays: 1, won: 0, warnings: [expect.stringContaining('rough')] });
});

test.each([
  ['name,result\ngap,won\n', /line 1.*column headed "level"/],
  ['level,outcome\ngap,maybe\n', /line 2.*won, died or stopped/],
  ['level,outcome\ngap,won\nhill,won\n', /line 3.*no level "hill"/],
  ['level,outcome,death_col\ngap,died,900\n', /line 2.*outside the level/],
  ['level,outcome,death_col\ngap,died,far\n', /line 2.*death_col/],
  ['level,outcome\ngap,stopped\n', /won or lost/],
  ['level,outcome\n', /no plays/],
])('a wrong table is refused: %j', (rows, error) => {
  const { status, stderr } = leeway(['fit', playtest(rows)]);
  expect(status).toBe(2);
  expect(stderr).toMatch(error);
});
