import { DAY_MS, HOUR_MS, LIMITS } from '@chaosforge/platform';
import { Client, refused } from './client.js';
import { PASSWORD, useServer } from './harness.js';

const STRANGERS_MAX = 25;
const server = useServer({
  worker: false,
  env: {
    CHAOSFORGE_RATE_LIMIT: 'on',
    CHAOSFORGE_TRUSTED_PROXIES: '127.0.0.1',
    CHAOSFORGE_LIMIT_STRANGER_PASSWORDS: String(STRANGERS_MAX),
    CHAOSFORGE_LIMIT_ADDRESS_PASSWORDS: '15',
  },
});
const { max } = LIMITS.playerPasswords;
const HOME = '203.0.113.1';

let urls;
beforeAll(async () => (urls = [server.url, (await server.startApi()).url]));
beforeEach(() => server.clock.advance(HOUR_MS));

/** Takes turns between two replicas. */
const at = (address, turn = 0) => new Client(urls[turn % 2], { 'x-forwarded-for': address });
const registered = () => server.register(undefined, at(HOME));
const login = ({ name }, password = PASSWORD) =>
  `mutation { login(name: "${name}", password: "${password}") { token } }`;

/** Sends them all at once, and gives how many were looked at. */
async function guess(count, clientOf, query) {
  const tries = Array.from({ length: count }, (_, turn) => clientOf(turn).refusal(query));
  return (await Promise.all(tries)).filter(({ code }) => code === 'WRONG_CREDENTIALS').length;
}

async function signOut(owner, cookie = '') {
  const browser = at(HOME).with({ cookie: `chaosforge_session=${owner.token}; ${cookie}` });
  const { headers } = await browser.post({ query: 'mutation { logout }' });
  return headers.getSetCookie()[1].split(';')[0];
}

describe('guessing at a password', () => {
  it('is bounded for one address, even at once, and leaves every other address open', async () => {
    const owner = await registered();
    expect(await guess(40, (turn) => at('192.0.2.1', turn), login(owner, 'wrong'))).toBe(max);
    expect(await at('192.0.2.1').refusal(login(owner))).toEqual(refused('RATE_LIMITED'));
    await at('192.0.2.2').ask(login(owner));
  });

  it('is bounded for many addresses, and leaves the places that the owner uses open', async () => {
    const owner = await registered();
    const crowd = (turn) => at(`192.0.2.${turn}`, turn);
    expect(await guess(60, crowd, login(owner, 'wrong'))).toBe(STRANGERS_MAX);

    await at(HOME).ask(login(owner));
    const abroad = at('198.51.100.1');
    await abroad.with({ cookie: await signOut(owner) }).ask(login(owner));
    await at('198.51.100.2').ask(`mutation {
      recoverAccount(name: "${owner.name}", recoveryCode: "${owner.recoveryCode}", newPassword: "${PASSWORD}") { token }
    }`);

    server.clock.advance(31 * DAY_MS);
    await guess(STRANGERS_MAX, crowd, login(owner, 'wrong'));
    expect(await at(HOME).refusal(login(owner))).toMatchObject({ limit: 'strangerPasswords' });
  });

  it('is bounded over many accounts, and leaves those that are used at that address open', async () => {
    const [first, second] = [await registered(), await registered()];
    const cafe = at('192.0.2.1');
    const regular = await server.register(undefined, cafe);
    expect(await guess(max, () => cafe, login(first, 'wrong'))).toBe(max);
    expect(await guess(max, () => cafe, login(second, 'wrong'))).toBe(15 - max);
    await cafe.ask(login(regular));
  });

  it("from the next desk leaves the owner's own browser open, signed in or out", async () => {
    const [owner, sibling] = [await registered(), await registered()];
    expect(await guess(max + 1, () => at(HOME), login(owner, 'wrong'))).toBe(max);

    await owner.ask(`mutation { renewRecoveryCode(password: "${PASSWORD}") }`);
    await owner.ask(login(owner));
    const browser = at(HOME).with({ cookie: await signOut(sibling, await signOut(owner)) });
    await browser.ask(login(owner));
    expect(await guess(max + 1, () => browser, login(owner, 'wrong'))).toBe(max);
  });

  it("gains nothing by another account's mark, or an altered one", async () => {
    const [owner, stranger] = [await registered(), await registered()];
    const own = await signOut(owner);
    await guess(max, () => at(HOME), login(owner, 'wrong'));
    const altered = own.replace(/=.{12}/, '=AAAAAAAAAAAA');
    for (const cookie of [await signOut(stranger), altered, 'chaosforge_device=%E0.~']) {
      expect(await at(HOME).with({ cookie }).refusal(login(owner))).toEqual(
        refused('RATE_LIMITED'),
      );
    }
  });

  it('is bounded for a device that was left signed in', async () => {
    const owner = await registered();
    const deletion = 'mutation { deleteAccount(password: "wrong") }';
    expect(await guess(max + 3, () => owner, deletion)).toBe(max);
    await at(HOME).ask(login(owner));
  });
});

it('charges nothing for a right password, however many come at once', async () => {
  const owner = await registered();
  const office = (turn) => at('192.0.2.1', turn);
  await Promise.all(Array.from({ length: 24 }, (_, turn) => office(turn).ask(login(owner))));
  expect(await guess(max + 1, office, login(owner, 'wrong'))).toBe(max);
});
