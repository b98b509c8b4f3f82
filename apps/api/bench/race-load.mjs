// Keeps races of eight under way at the default clock, and tells its parent when they all are.

import { setTimeout as sleep } from 'node:timers/promises';
import { startRace } from './racer.mjs';

const [origin, count] = process.argv.slice(2);
const RACERS = 8;
const STARTING_AT_ONCE = 4;

/** Racers take from a fifth to nine tenths of the clock, so that the last is near its end. */
async function playPhase(racer, pace) {
  const { keys, deadline, now } = racer.race;
  const commitsAt =
    Date.now() + (Date.parse(deadline) - Date.parse(now)) * pace * (0.2 + 0.7 * Math.random());
  const wait = (share) => sleep(Math.max(0, commitsAt - Date.now()) * share);
  const commit = await racer.shop(() => wait(0.3));
  await wait(1);
  await commit();
  await racer.until((race) => race.keys.length > keys.length);
  await racer.takeKey();
}

async function keepRacing(first, seed) {
  for (let racers = first; ; racers = await startRace(origin, RACERS, seed)) {
    await Promise.all(
      racers.map(async (racer) => {
        while (racer.race.status === 'RACING') await playPhase(racer, 1);
        racer.close();
      }),
    );
  }
}

/** Each is first hurried to a stage of its own, so that they are spread over the floors and in time. */
async function launch(index) {
  const racers = await startRace(origin, RACERS, `load ${index}`);
  for (let closed = 0; closed < index % 19; closed++) {
    await Promise.all(racers.map((racer) => playPhase(racer, 0)));
  }
  void keepRacing(racers, `load ${index}`);
}

const waiting = Array.from({ length: Number(count) }).keys();
await Promise.all(
  Array.from({ length: STARTING_AT_ONCE }, async () => {
    for (const index of waiting) await launch(index);
  }),
);
process.send('racing');
process.on('disconnect', () => process.exit());
