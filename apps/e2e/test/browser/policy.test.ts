import { once } from 'node:events';
import { createServer } from 'node:http';
import { describeInBrowser, launchBrowser, serve } from '../../src/index.js';

const EMBED = '/runs/00000000-0000-4000-8000-000000000000/embed';

describeInBrowser('the security headers', () => {
  let site, browser, stranger;

  beforeAll(async () => {
    const env = { CHAOSFORGE_PUBLIC_URL: 'https://forge.example' };
    [site, browser] = await Promise.all([serve({ env }), launchBrowser()]);
    stranger = createServer((request, response) => {
      response.setHeader('content-type', 'text/html');
      response.end(`<iframe src="${site.url}${request.url}"></iframe>`);
    }).listen(0, '127.0.0.1');
    await once(stranger, 'listening');
  });

  afterAll(async () => {
    await Promise.all([browser.close(), site.stop()]);
    stranger.close();
  });

  it.each(['/', '/no-such-page', '/api/keys'])('are on %s', async (path) => {
    expect(Object.fromEntries((await fetch(site.url + path)).headers)).toMatchObject({
      'content-security-policy': expect.stringMatching(/default-src 'none'.*ancestors 'none'/),
      'strict-transport-security': 'max-age=31536000',
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
    });
  });

  it('give each page a new nonce', async () => {
    const nonce = async () =>
      /'nonce-(.+?)'/.exec((await fetch(site.url)).headers.get('content-security-policy'))[1];
    expect(await nonce()).not.toBe(await nonce());
  });

  it("let the site's own scripts run, and none that reaches the page as markup", async () => {
    const page = await browser.newPage();
    await page.addInitScript(() => {
      window.refused = [];
      addEventListener('securitypolicyviolation', (event) =>
        window.refused.push(event.effectiveDirective),
      );
    });
    await Promise.all([page.waitForRequest('**/graphql'), page.goto(`${site.url}/leaderboards`)]);

    await page.evaluate(() => {
      document.body.insertAdjacentHTML('beforeend', '<b id="bait" onclick="window.ran = true">');
      document.getElementById('bait').click();
    });

    await page.waitForFunction(() => window.refused.length > 0);
    expect(await page.evaluate(() => [window.refused, window.ran])).toEqual([
      ['script-src-attr'],
      undefined,
    ]);
  });

  it.each([
    [EMBED, true],
    ['/account', false],
  ])('decide whether another site may frame %s: %s', async (path, framed) => {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${stranger.address().port}${path}`);
    expect(page.frames()[1].url() === site.url + path).toBe(framed);
  });
});
