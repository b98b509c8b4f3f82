import { eventually } from '@chaosforge/domain/testing';
import { DAILY, entrant, openSealedDaily } from '../dailies.js';
import { change, hubOf, veteran } from '../hub.js';
import { Play, REROLL, RETREAT } from '../play.js';
import { guests, TestRace } from '../races/racers.js';
import { act, officer } from '../staff.js';

/** Its Daily is in the first chapter. */
export const DAY = '2026-11-13';

const POEM = 'A private flame';
const UNPUBLISHED_CODE = 'UNPUBLISHED';
const COMPLAINT = 'A private complaint';

/** A player with something of every kind to lose, or to have leaked. */
export async function furnish(server) {
  const { database } = server;
  const admin = await officer(server, 'ADMIN');
  const owner = await server.register(
    'Owner',
    await veteran(server, { OCHL: 999 }, { seals: [1] }),
  );
  const ward = ['cinder', 'cinder', 'cinder', ...Array(22).fill(null)];
  await change(owner, `craftOrb(ward: ${JSON.stringify(ward)}, poem: "${POEM}", serial: 10)`);
  const pictureUrl = await eventually(async () => (await hubOf(owner)).orbs[0].pictureUrl);
  const { createApiToken } = await owner.ask(
    'mutation { createApiToken(label: "x") { token credential { id } } }',
  );
  const { account } = await owner.ask('{ account { devices { id } } }');

  await openSealedDaily(server, DAY);
  const publicRun = await Play.start(owner);
  await publicRun.submit([RETREAT]);
  await publicRun.verdict();
  const sealedRun = await Play.start(owner, DAILY);
  await sealedRun.submit(await sealedRun.toTheEnd('daily'));
  expect((await sealedRun.verdict()).rewards.ranked).toBe(true);
  await server.worker.close();

  const attempt = async () => Play.start(await entrant(server), DAILY);
  const [sealedOpenRun, failedRun] = [await attempt(), await attempt()];
  await failedRun.submit([RETREAT]);
  await database.query(`UPDATE runs SET status = 'FAILED' WHERE id = $1`, [failedRun.id]);
  await owner.ask('mutation { setWatchable(watchable: false) { id } }');
  const hiddenRun = await Play.start(owner);
  await hiddenRun.advance(REROLL);

  const race = await TestRace.start(server, await guests(server, 2));
  await race.reroll(race.clients[0]);
  await race.commit(race.clients[0]);

  const until = 'endsAt: "2030-01-01T00:00:00Z"';
  const event = await act(admin, `createEvent(title: "Frost", gold: 1, ${until}) { id }`);
  for (const code of ['WELCOME', UNPUBLISHED_CODE]) {
    await act(admin, `createCoupon(code: "${code}", gold: 1) { code }`);
  }
  await admin.ask(
    `mutation { reportRun(id: "${sealedRun.id}", topic: OTHER, note: "${COMPLAINT}") }`,
  );
  const { reports, daily } = await admin.ask(
    '{ reports { id topic pace { actions } } daily { leaderboard { id } } }',
  );
  expect(reports).toMatchObject([{ pace: null }, { topic: 'PACE', pace: null }]);

  const unpublished = await database.query(
    'SELECT secret FROM runs WHERE id <> $1 UNION SELECT common_secret FROM races',
    [publicRun.id],
  );
  const [hashes] = await database.query(
    'SELECT password_hash, recovery_hash FROM players WHERE id = $1',
    [owner.id],
  );
  const fromAll = [
    ...unpublished.map(({ secret }) => secret),
    ...[sealedRun, hiddenRun].flatMap(({ keys, ticket }) => [...keys, ticket.commitment]),
    // No published run has such an action.
    ...['"reroll"', '"fight"'],
    ...[owner.token, owner.recoveryCode, createApiToken.token, ...Object.values(hashes)],
  ];
  return {
    ...{ owner, publicRun, sealedRun, sealedOpenRun, hiddenRun, race, ward },
    orbId: pictureUrl.split('/').at(-2),
    racerId: (await race.racerOf(race.clients[0])).id,
    deviceId: account.devices[0].id,
    tokenId: createApiToken.credential.id,
    eventId: event.id,
    reportId: reports[0].id,
    dailyBoardId: daily.leaderboard.id,
    passwordHash: hashes.password_hash,
    keptFrom: (role) => [
      ...fromAll,
      ...(role === 'admin' ? [] : [UNPUBLISHED_CODE]),
      ...(role === 'admin' || role === 'moderator' ? [] : [POEM, COMPLAINT, race.code]),
    ],
  };
}
