import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@chaosforge/backend';
import { loadDump } from '@chaosforge/backend/testing';
import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { describeInBrowser, ROOT } from '../../src/index.js';
import { saveOf } from './saves.js';
import { button, showing } from './table.js';
import { siteForSuite } from './visit.js';

const RELEASES = join(ROOT, 'releases');

function itGoesOnWithSavesOf(release) {
  const read = (name) => readFileSync(join(RELEASES, release, name));
  const { cookies, localStorage: stored, runs } = JSON.parse(read('browser.json'));
  const site = siteForSuite({
    async fill(url) {
      await loadDump(url, read('database.sql.gz'));
      const database = await connect(url);
      await database.query(`UPDATE public.runs SET expires_at = now() + interval '1 day'`);
      await database.query('UPDATE public.credentials SET last_used_at = now()');
      await database.destroy();
    },
  });

  it.each(Object.keys(runs))('opens its %s run as it was left, and plays on', async (slot) => {
    const page = await site.visit();
    await page.context().addCookies(cookies.map((cookie) => ({ ...cookie, url: site.url() })));
    await page.goto('/credits');
    await page.evaluate((entries) => Object.assign(localStorage, entries), {
      ...stored,
      'chaosforge.run.current': slot,
    });
    await page.goto('/play');
    await showing(page);
    expect(await button(page, /^(Front|Back)$/).allTextContents()).toEqual(runs[slot].rows);

    await button(page, /^Redo/).click();
    await button(page, 'Fight').click();
    await button(page, 'Continue').waitFor();
    const { actions, moves, undone } = JSON.parse(stored[`chaosforge.run.${slot}`]);
    const log = [actions, moves, undone, { type: 'fight' }].flat(2);
    expect((await saveOf(page)).actions).toEqual(log);
  });
}

describeInBrowser('a browser', () => {
  for (const release of readdirSync(RELEASES)) {
    describeOnPostgres(`last used with release ${release}`, () => itGoesOnWithSavesOf(release));
  }
});
