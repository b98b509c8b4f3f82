import fc from 'fast-check';
import { periodNamed, SeasonStore } from '../src/boards/index.js';
import { seasonAt } from '../src/boards/period.js';
import { DAY_MS, later } from '@chaosforge/platform';
import { Refusal } from '../src/refusals/index.js';
import { TEST_AUDIT_CONTEXT } from '../src/testing.js';
import { usePlatform } from './harness.js';

const world = usePlatform();
const FIRST_DAY = new Date('2026-01-01');
const day = (index) => later(FIRST_DAY, index * DAY_MS);

it('no order that is accepted moves a past moment, or leaves a gap between seasons', async () => {
  // Mostly on a coarse grid, so that orders meet each other's days and those of the quarters.
  const aDay = fc.oneof(fc.constantFrom(0, 30, 60, 90, 120, 150, 181, 210, 273), fc.nat(300));
  const anOrder = fc.record({ from: aDay, until: fc.option(aDay), cancel: fc.boolean() });
  const seasons = new SeasonStore(world.database);
  const tally = { accepted: 0, movesRuns: 0 };

  const property = fc.asyncProperty(
    fc.array(anOrder, { minLength: 8, maxLength: 8 }),
    async (orders) => {
      await world.database.query('DELETE FROM seasons');
      for (const [step, { from, until, cancel }] of orders.entries()) {
        const today = step * 25;
        const by = { ...TEST_AUDIT_CONTEXT, at: day(today) };
        const before = await seasons.schedule();
        const change = cancel
          ? seasons.cancel(before[from % before.length]?.startsAt ?? day(from), by)
          : seasons.set({ startsAt: day(from), endsAt: until ? day(until) : undefined }, by);
        const result = await change.catch((error) => {
          if (error instanceof Refusal) return error;
          throw error;
        });
        const after = await seasons.schedule();
        tally.accepted += Number(result === true);
        tally.movesRuns += Number(result.extensions?.reason === 'moves-runs');
        if (result instanceof Refusal) expect(after).toEqual(before);

        const pastOf = (schedule) =>
          Array.from({ length: today + 1 }, (_, index) => seasonAt(day(index), schedule).key);
        expect(pastOf(after)).toEqual(pastOf(before));
        for (let time = FIRST_DAY; time < day(400);) {
          const season = seasonAt(time, after);
          expect(season.startsAt).toEqual(time);
          expect(periodNamed('SEASON', season.key, after)).toEqual(season);
          time = season.endsAt;
        }
      }
    },
  );
  await fc.assert(property, { seed: 9, numRuns: 25 });
  expect(Math.min(tally.accepted, tally.movesRuns)).toBeGreaterThan(10);
});
