import { setImmediate as turn } from 'node:timers/promises';
import { SharedEvent } from '../../src/graphql/shared-events.js';
import { RaceFeed } from '../../src/races/race-feed.js';

/** A feed whose readings wait until the test answers them. */
function aFeed() {
  const readings = [];
  const state = { emptied: 0, readings };
  const feed = new RaceFeed({
    read: () => new Promise((resolve, reject) => readings.push({ resolve, reject })),
    onEmpty: () => state.emptied++,
  });
  const answer = async (version) => {
    readings.shift().resolve(version && { version, racers: [] });
    await turn();
  };
  const change = (version) => (feed.refresh(), answer(version));
  return Object.assign(state, { feed, answer, change });
}

const versionFrom = async (mailbox) => (await mailbox.next()).value.race.version;

it('gives one who joins during a reading the next, and reads once for all who do', async () => {
  const { feed, answer, readings } = aFeed();
  const [early, late, personal] = [true, true, false].map((shared) => feed.join(null, shared));
  await answer(1);
  expect(await versionFrom(early)).toBe(1);
  const taking = [early, late, personal].map((mailbox) => mailbox.next());
  await answer(2);
  const updates = (await Promise.all(taking)).map(({ value }) => value);

  expect(readings).toEqual([]);
  expect(updates.map(({ race }) => race.version)).toEqual([2, 2, 2]);
  expect(updates[1]).toBe(updates[0]);
  expect(updates.map((update) => update instanceof SharedEvent)).toEqual([true, true, false]);
});

it('gives a slow subscriber only the latest state, and nobody a state twice', async () => {
  const { feed, answer, change } = aFeed();
  const mailbox = feed.join(null, true);
  await answer(1);
  await change(2);
  expect(await versionFrom(mailbox)).toBe(2);

  const next = versionFrom(mailbox);
  await change(2);
  await change(3);
  expect(await next).toBe(3);
});

it('ends when its race is gone, when a reading fails, and when its subscriber leaves', async () => {
  const [gone, failed, left] = [aFeed(), aFeed(), aFeed()];
  const mailboxes = [gone, failed, left].map(({ feed }) => feed.join(null, true));
  const endings = Promise.allSettled(mailboxes.map((mailbox) => mailbox.next()));
  await gone.answer(null);
  failed.readings[0].reject('outage');
  await turn();
  await Promise.all(mailboxes.map((mailbox) => mailbox.return()));

  expect(await endings).toMatchObject([
    { value: { done: true } },
    { reason: 'outage' },
    { value: { done: true } },
  ]);
  expect([gone, failed, left].map(({ emptied }) => emptied)).toEqual([1, 1, 1]);
});
