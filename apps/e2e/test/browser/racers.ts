import { TABLES } from '@chaosforge/domain/database';
import { runOutRaceClock } from '@chaosforge/domain/testing';
import { connect } from '@chaosforge/platform';
import { restoreRun } from '@chaosforge/replay';
import type { Page } from 'playwright-core';
import { button, showing } from './table.js';

/** The save of the race that a page plays. */
export async function raceSaveOf(page: Page) {
  const text = await page.evaluate(
    () => Object.entries(localStorage).find(([name]) => name.includes('.race.'))?.[1],
  );
  return JSON.parse(text);
}

export async function raceStateOf(page: Page) {
  const { ticket, actions, moves, keys } = await raceSaveOf(page);
  const played = restoreRun(ticket, [...actions, ...moves.flat()], keys);
  if (!played.ok) throw new Error(played.message);
  return played.state;
}

export const blessings = (page: Page) =>
  page.getByRole('region', { name: 'Choose a blessing' }).getByRole('button');

/** Waits for a floor's battle, and goes past it unless it has already played. */
export async function skipBattle(page: Page) {
  await showing(page, ['battle', 'blessing', 'last']);
  await page.keyboard.press('s');
  await showing(page, ['blessing', 'last']);
}

/** Opens a room from the site, with a house bot in it. Gives the path of its page. */
export async function hostFromPage(page: Page) {
  await page.goto('/race');
  await button(page, 'Host a room').click();
  await page.getByRole('radio', { name: '5', exact: true }).first().click();
  await page.getByRole('radio', { name: '180' }).click();
  await button(page, 'Standard bot').click();
  await button(page, /^Remove Standard bot/).waitFor();
  return new URL(page.url()).pathname;
}

/** The races' rows, for a suite that cannot sit out every clock. */
export function raceClocks(databaseUrl: () => string) {
  let database;
  beforeAll(async () => void (database = await connect(databaseUrl(), TABLES, { poolSize: 1 })));
  afterAll(() => database.destroy());
  const raceIdOf = async (page: Page) => (await raceSaveOf(page)).ticket.raceId;

  return {
    /** A blessing's 15 s are no host's choice, and a busy machine can spend them on one press. */
    stretchBlessings: () =>
      database.query(`
        CREATE FUNCTION stretch() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
          NEW.phase_started_at := NEW.phase_started_at + interval '3 minutes';
          NEW.deadline := NEW.deadline + interval '3 minutes';
          RETURN NEW;
        END $$;
        CREATE TRIGGER stretch BEFORE UPDATE ON races FOR EACH ROW
          WHEN (OLD.phase = 'SHOP' AND NEW.phase = 'BLESSING') EXECUTE FUNCTION stretch()`),

    runOut: async (page: Page) => runOutRaceClock(database, await raceIdOf(page)),

    /** Brings the deadline of a page's race forward, and has the page ask for the news. */
    async leave(page: Page, seconds: number) {
      await database.query(
        `UPDATE races SET deadline = now() + make_interval(secs => $2), version = version + 1,
           phase_started_at = CASE phase WHEN 'SHOP' THEN phase_started_at ELSE now() - interval '30 s' END
         WHERE id = $1`,
        [await raceIdOf(page), seconds],
      );
      await page.evaluate(() => dispatchEvent(new Event('online')));
    },
  };
}
