import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chaosforge, eventually, serve } from '../src/index.js';
import { botBoard, expectRankedAndProven, playUntilRanked } from './ranked-flow.js';

const keysOf = async ({ url }) => (await fetch(`${url}/api/keys`)).json();

/** One server's life, in order: each test starts where the one before it ended. */
export function aServersLife(engine, engineName) {
  let site, run, keys;

  beforeAll(async () => {
    site = await serve({ demo: true, env: { CHAOSFORGE_DB_ENGINE: engine } });
    keys = await keysOf(site);
  });

  it('serves the site and the API on one loopback port', async () => {
    const [page, ready] = await Promise.all([fetch(site.url), fetch(`${site.url}/readyz`)]);

    expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(site.output()).toContain(`Database: ${engineName} in ${site.data}`);
    expect([page.status, ready.status]).toEqual([200, 200]);
    expect(await page.text()).toContain('Chaosforge');
  });

  it('fills the bot league with house bots, and leaves the human league empty', async () => {
    await eventually(async () => expect(await botBoard(site.url)).toHaveLength(3));
    expect(await site.graphql('{ leaderboard(chapter: 1) { total } }')).toEqual({
      leaderboard: { total: 0 },
    });
  });

  it("verifies and ranks a bot's run, whose replay then passes verify --server", async () => {
    run = await playUntilRanked(site.url);
    await expectRankedAndProven(site.url, run);
  });

  it('keeps a second server and a migration out of its folder', async () => {
    for (const command of [['serve', '--port', '0'], ['migrate']]) {
      const second = await chaosforge([...command, '--data', site.data]);
      expect(second).toMatchObject({ status: 2, stdout: '' });
      expect(second.stderr).toMatch(/^error: The data folder .* is in use by process \d+.*\n$/);
    }
  });

  it('keeps its runs and its signing key through kill -9', async () => {
    await site.stop('SIGKILL');
    site = await serve({ data: site.data, env: { CHAOSFORGE_DB_ENGINE: '' } });

    expect(site.output()).toContain(`Database: ${engineName} in`);
    await expectRankedAndProven(site.url, run);
    await expectRankedAndProven(site.url, await playUntilRanked(site.url));
    expect(await keysOf(site)).toEqual(keys);
  });

  it('stops all of itself on Ctrl-C', async () => {
    expect(await site.stop('SIGINT')).toBe(0);

    await expect(fetch(site.url)).rejects.toThrow('fetch failed');
    expect(readdirSync(join(site.data, 'claims'))).toEqual([]);
    if (engine === 'postgres') {
      expect(readFileSync(join(site.data, 'postgres.log'), 'utf8')).toContain('is shut down');
    }
  });

  it('starts again with its runs and its key, and calls no more house bots', async () => {
    site = await serve({ data: site.data, demo: true, env: { CHAOSFORGE_DB_ENGINE: '' } });

    await expectRankedAndProven(site.url, run);
    expect(await keysOf(site)).toEqual(keys);
    expect(await site.stop('SIGTERM')).toBe(0);
    // A second set of house bots would have reported that their names were taken.
    expect(site.output()).toMatch(/^Chaosforge is ready at \S+\nDatabase: .*\n$/);
  });
}
