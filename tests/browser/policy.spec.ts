import { expect } from '@playwright/test';
import { expectOtherTabs, openExample, withFindings } from './page';
import { builtSite, test } from './static-server';
import { expectStored } from './versions';

test.use(withFindings);

test.use({ serviceWorkers: 'allow' });

function policyOf(files) {
  return `${files.get('index.html')}`.match(/"Content-Security-Policy" content="([^"]+)"/)[1];
}

test('the policy refuses injected code, and the tests notice', async ({
  browser,
  server,
  pageErrors,
}) => {
  const files = builtSite();
  expect(policyOf(files)).toMatch(/^default-src 'none'.*base-uri 'none'; form-action 'none'/);
  expect(policyOf(files)).not.toMatch(/'unsafe-|\*/);

  const injected = '<script>document.title = "Injected"</script><p style="color: red"></p>';
  const html = `${files.get('index.html')}`.replace('<body>', `<body>${injected}`);
  const page = await browser.newPage();
  await page.goto(server.deploy(new Map([['index.html', html]])));
  await expect.poll(() => pageErrors.length).toBe(2);
  expect(pageErrors.splice(0).join()).toMatch(/script-src-elem.*style-src-attr/);
  await expect(page).toHaveTitle('Leeway');
  await page.close();
});

test('the policy also works as a header, which binds the workers', async ({ page, server }) => {
  const files = builtSite();
  const site = server.deploy(files);
  server.headers['content-security-policy'] = `${policyOf(files)}; report-uri /violations`;
  await openExample(page, site);
  await expectStored(page, site);
  await expectOtherTabs(page);

  // A worker's violations reach only the server. This one shows that they do.
  await page.workers()[0].evaluate(() => fetch('data:,').catch(() => {}));
  const refused = () => server.posts.map((post) => JSON.parse(post)['csp-report']['blocked-uri']);
  await expect.poll(refused).toEqual(['data']);
});
