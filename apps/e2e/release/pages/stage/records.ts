import { playRace } from '@chaosforge/bots';
import { raceRecordOf } from '@chaosforge/replay';
import type { Page } from 'playwright-core';

/** The unsigned record of a race of three, which no server knows. */
export function aRecord() {
  const terms = { chapter: 1, floors: 5 };
  const policies = ['standard', 'expert', 'random'];
  const replays = playRace({ ...terms, seed: 'theatre', policies }).racers.map((one) => one.replay);
  const [{ ticket, commonSecret }] = replays;
  const record = raceRecordOf({
    raceId: ticket.raceId,
    commonSecret,
    terms: { ...terms, ruleset: ticket.ruleset, shopSeconds: 60 },
    racers: replays.map((replay) => ({ ...replay, fate: 'RACING', houseBot: false })),
  });
  const names = ['Ann', 'Bob', 'Cy'].map((name, seat) => [replays[seat].ticket.runId, name]);
  return { ...record, names: Object.fromEntries(names) };
}

/** A record is then checked from its file alone, as it is offline. */
export function withoutRecords(site, page: Page) {
  site.excuseNetwork();
  return page.route('**/api/races/*/record', (route) => route.abort());
}
