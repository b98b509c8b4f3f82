import { createPolicy } from '@chaosforge/bots';
import { RaceSeat } from '@chaosforge/client';
import { eventually, runOutRaceClock } from '@chaosforge/domain/testing';

const PAUSED_AT_FLOOR = 4;

const policyOf = (person, seat) => createPolicy('standard', `${person.id} ${seat.raceId}`);
const finish = (people, seats) =>
  Promise.all(seats.map((seat, at) => seat.play(policyOf(people[at], seat))));

/** A series in a room, two rated races of which one is overruled, and a room that waits. */
export async function holdRaces({ racers, warden, database }) {
  const [host] = racers;
  const room = await host.do('createRace(floors: 5, series: 2) { id code }');
  await host.do(`addRaceBot(id: "${room.id}", policy: "random") { id }`);
  const raceIds = [];
  let seats = await Promise.all(racers.map(({ send }) => RaceSeat.join(send, room.code)));
  while (seats[0]) {
    raceIds.push(seats[0].raceId);
    await host.do(`startRace(id: "${seats[0].raceId}") { id }`);
    await finish(racers, seats);
    seats = await Promise.all(seats.map((seat) => seat.next()));
  }

  // Overruling undoes a loss of rating, so the racers stay near enough to be matched again.
  for (const overruled of [true, false]) {
    const [, { raceId, runId }] = await finish(racers, await startQuickRace(racers, database));
    raceIds.push(raceId);
    await eventually(async () => (await host.ask(`race(id: "${raceId}") { recordUrl }`)).recordUrl);
    if (overruled) await warden.do(`disqualifyRacer(id: "${runId}", reason: "For the record")`);
  }
  await warden.do('createRace { id }');
  await eventually(async () => {
    const due = await database.query('SELECT FROM race_records WHERE due_at IS NOT NULL');
    return due.length === 0;
  });
  return raceIds;
}

/** A quick race in the middle of a shop, where the first racer has committed and the second has not. */
export async function leaveRaceUnderWay(racers, database) {
  const seats = await startQuickRace(racers, database);
  const [{ raceId }] = seats;
  const paused = new Error('The race is where it is wanted.');
  const playing = seats.map((seat, at) => {
    const policy = policyOf(racers[at], seat);
    const turn = async (state) => {
      if (at === 1 && state.floor === PAUSED_AT_FLOOR) throw paused;
      return policy.turn(state);
    };
    const pause = async (ms) => {
      const { floor, me } = await racers[at].ask(
        `race(id: "${raceId}") { floor me { committed } }`,
      );
      if (floor === PAUSED_AT_FLOOR && me.committed) throw paused;
      await new Promise((resolve) => setTimeout(resolve, ms));
    };
    return seat.play({ name: policy.name, turn }, { pause });
  });
  for (const { reason } of await Promise.allSettled(playing)) {
    if (reason !== paused) throw reason ?? new Error('The race ran to its end.');
  }
  return { id: raceId, racers };
}

async function startQuickRace(racers, database) {
  const seats = [];
  for (const { send } of racers) seats.push(await RaceSeat.quick(send));
  if (seats.some(({ raceId }) => raceId !== seats[0].raceId)) {
    throw new Error('The racers were not matched with each other. Record again.');
  }
  await runOutRaceClock(database, seats[0].raceId);
  return seats;
}

/** Each race's signed record, as the server gives it, and the keys that it names. */
export async function downloadRecords(url, raceIds) {
  const get = async (path) => {
    const response = await fetch(url + path);
    if (!response.ok) throw new Error(`${path} gave ${response.status}.`);
    return Buffer.from(await response.arrayBuffer());
  };
  const files = { 'race-keys.json': JSON.parse(await get('/api/keys')) };
  for (const id of raceIds) files[`races/${id}.cfrace`] = await get(`/api/races/${id}/record`);
  return files;
}
