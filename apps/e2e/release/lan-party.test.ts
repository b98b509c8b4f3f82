import { chaosforge, eventually, serve } from '../src/index.js';

const PARTY = 200;
const AT_ONCE = 25;
const PASSWORD = 'correct horse battery';
const START = 'mutation { startRun(mode: ARENA, chapter: 1) { run { id } } }';

// Registering and signing in hash 600 passwords, which is why this is not among the quick tests.
it('serves 200 people behind one address, under the default limits', async () => {
  const server = await serve({ env: { CHAOSFORGE_RATE_LIMIT: undefined } });
  const ask = async (query, token) => Object.values(await server.graphql(query, {}, token))[0];
  const guest = async () => (await ask('mutation { createGuest { token } }')).token;
  const retreat = (id, token) =>
    server.graphql(
      'mutation ($id: ID!, $actions: [JSON!]!) { submitRun(runId: $id, from: 0, actions: $actions) { id } }',
      { id, actions: [{ type: 'retreat' }] },
      token,
    );

  const coupon = ['create-coupon', 'PARTY', '--gold', '5', '--reason', 'Welcome'];
  expect((await chaosforge(['admin', ...coupon, '--data', server.data])).status).toBe(0);
  const host = await guest();
  const shown = (await ask(START, host)).run.id;
  await retreat(shown, host);
  await eventually(async () =>
    expect(await ask(`{ run(id: "${shown}") { status } }`)).toEqual({ status: 'VERIFIED' }),
  );
  const view = `mutation { countView(runId: "${shown}") }`;

  async function evening(seat) {
    const enter = (way, password) =>
      `mutation { ${way}(name: "Pupil ${seat}", password: "${password}") { token } }`;
    await ask(enter('register', PASSWORD), await guest());
    await expect(ask(enter('login', 'a slip'))).rejects.toThrow('WRONG_CREDENTIALS');
    const { token } = await ask(enter('login', PASSWORD));

    const redeem = (code) => ask(`mutation { redeemCoupon(code: "${code}") { gold } }`, token);
    await expect(redeem('PRATY')).rejects.toThrow('NOT_FOUND');
    await redeem('PARTY');
    await retreat((await ask(START, token)).run.id, token);
    await ask(view, token);
    await ask(`mutation { reportRun(id: "${shown}", topic: OTHER) }`, token);
  }

  const seats = Array(PARTY).keys();
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      for (const seat of seats) await evening(seat);
    }),
  );

  // All of them were counted, and the limits were in force: one more is not.
  expect(await ask(view, await guest())).toBe(PARTY);
});
