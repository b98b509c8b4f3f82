import { request, type Page } from 'playwright-core';
import { eventually, scratchFolder, screenshot } from '../../src/index.js';
import { expectAccessible, PHONE, siteForSuite } from '../../test/browser/visit.js';
import { shiftedClock } from '../../test/shifted-clock.js';
import { call, playRanked } from './runs.js';

export const PASSWORD = 'correct horse battery';
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const LOOKS = {
  desktop: DESKTOP,
  'phone-ko': { ...PHONE, locale: 'ko' },
  ...(process.env.CHAOSFORGE_ALL_LOOKS && {
    phone: PHONE,
    'desktop-ko': { ...DESKTOP, locale: 'ko' },
    'phone-es': { ...PHONE, locale: 'es' },
  }),
};

/** The product for a suite, with a server's clock that tests can set, and players to fill it. */
export function worldForSuite(startsAt: string, env = {}) {
  const clock = shiftedClock(scratchFolder());
  const setClock = (time: string) => clock.shiftBy(Date.parse(time) - Date.now());
  setClock(startsAt);

  const site = siteForSuite({
    env: {
      ...clock.env,
      CHAOSFORGE_SWEEP_MS: '500',
      ...env,
    },
  });

  /** A page, signed in as the player if one is given. */
  async function open(path: string, player?, options = DESKTOP): Promise<Page> {
    const page = await site.visit({
      ...options,
      storageState: await player?.request.storageState(),
    });
    await page.goto(path);
    return page;
  }

  return {
    ...site,
    setClock,
    open,

    /** A player with cookies but no page. Without a name, a guest. */
    async player(name?: string) {
      const client = { request: await request.newContext({ baseURL: site.url() }) };
      const joining = name
        ? 'mutation ($name: String!, $password: String!) { register(name: $name, password: $password)'
        : 'mutation { createGuest';
      const { player, recoveryCode } = await call(
        client,
        `${joining} { recoveryCode player { id name } } }`,
        { name, password: PASSWORD },
      );
      return { ...client, ...player, recoveryCode };
    },

    /** Holds a page to axe and to its width, large and small, and saves pictures of it. */
    async inspect(name: string, path: string, player, ready: string) {
      for (const [look, options] of Object.entries(LOOKS)) {
        const page = await open(path, player, { ...options, reducedMotion: 'reduce' });
        await page.locator(ready).first().waitFor();
        await page.waitForLoadState('networkidle');
        await screenshot(page, `${name}-${look}`);
        await expectAccessible(page);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect(width).toBeLessThanOrEqual(options.viewport.width);
        await page.close();
      }
    },
  };
}

/** Plays one run as a bot would, and gives it once it is verified. */
export async function finish(player, terms = {}) {
  const { id, end } = await playRanked(player, terms);
  await end();
  return eventually(async () => {
    const run = await call(
      player,
      'query ($id: ID!) { run(id: $id) { id status result { score cleared } rewards { ranked } } }',
      { id },
    );
    expect(run.status).toBe('VERIFIED');
    return run;
  });
}

/** The draws are secret, so the only way to a wanted result is to try again. */
async function playUntil(player, terms, wanted) {
  for (let tries = 0; tries < 30; tries++) {
    const run = await finish(player, terms);
    if (wanted(run)) return run;
  }
  throw new Error('No run ended that way.');
}

export const getRanked = (player, floors = 3) =>
  playUntil(player, { floors }, ({ rewards }) => rewards.ranked);

export const clearChapter = (player, chapter = 1) =>
  playUntil(player, { chapter }, ({ result }) => result.cleared);

export const link = (page: Page, name: string | RegExp) =>
  page.getByRole('main').getByRole('link', { name, exact: true });

export const choose = (page: Page, name: string | RegExp) =>
  page.getByRole('radio', { name, exact: true }).click();

/** Waits until the table lists these players, in this order. */
export function expectRows(page: Page, names: string[]) {
  const shown = page.getByRole('rowheader').getByRole('link');
  return eventually(async () => expect(await shown.allInnerTexts()).toEqual(names), 15_000);
}
