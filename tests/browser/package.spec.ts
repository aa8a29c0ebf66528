import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { packageFile, projectFile, scratchFolder } from '../support/project';
import { expectFrames, nativeFrames, openExample, upload } from './page';
import { filesIn, test } from './static-server';

test("the site's zip works on a server that does not know WebAssembly", async ({
  page,
  server,
}) => {
  const cwd = scratchFolder();
  execFileSync('cmake', ['-E', 'tar', 'xf', packageFile('leeway-VERSION-site.zip')], { cwd });
  const files = filesIn(join(cwd, ...readdirSync(cwd)));
  expect(`${files.get('licences.txt')}`).toContain('preact');

  await openExample(page, server.deploy(files));
  const course = 'tests/vectors/course.txt';
  await upload(page, 'mine.txt', projectFile(course));
  await expectFrames(page, nativeFrames(course));
});
