import { connect } from '@chaosforge/platform';
import { lockRun } from '@chaosforge/domain/runs';
import { TABLES } from '@chaosforge/domain/database';
import { eventually, isWaitingForALock } from '@chaosforge/domain/testing';
import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import pg from 'pg';
import { httpRefusal } from './client.js';
import { useServer } from './harness.js';
import { ADVANCE, Play, REROLL, RETREAT } from './play.js';

describeOnPostgres('when the database goes away and comes back', () => {
  const server = useServer({ env: { CHAOSFORGE_LOG_LEVEL: 'silent' } });

  async function setReachable(reachable) {
    const name = new URL(server.databaseUrl).pathname.slice(1);
    const admin = new pg.Client(new URL('postgres', server.databaseUrl).href);
    await admin.connect();
    await admin.query(`ALTER DATABASE ${name} ALLOW_CONNECTIONS ${reachable}`);
    await admin.query(
      'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1 AND NOT $2',
      [name, reachable],
    );
    await admin.end();
  }

  it('the API stays alive but not ready, and an open run goes on to its verdict', async () => {
    const play = await Play.start(await server.guest());
    await play.advance(REROLL);

    await setReachable(false);
    expect((await server.visitor.get('/healthz')).status).toBe(200);
    const readiness = await httpRefusal(server.visitor.get('/readyz'));
    expect(readiness).toMatchObject({ status: 503, code: 'UNAVAILABLE' });

    const retry = { code: 'UNAVAILABLE', retryable: true, retryAfterSeconds: 1 };
    expect(await play.client.refusal(ADVANCE, play.at([REROLL]))).toMatchObject(retry);
    const download = await httpRefusal(server.visitor.get(`/api/runs/${play.id}/replay`));
    expect(download).toMatchObject({ status: 503, ...retry });
    const socket = server.visitor.subscribe('subscription { commandersUpdated { total } }');
    expect(await socket.closeCode).toBe(1013);

    await setReachable(true);
    await eventually(async () => (await server.visitor.get('/readyz')).ok);
    const watching = play.client.subscribe(
      `subscription { runUpdated(id: "${play.id}") { status } }`,
    );
    await play.submit([RETREAT]);
    await watching.until(({ runUpdated }) => runUpdated.status === 'VERIFIED');
  });
});

describeOnPostgres("when a player's run stays locked", () => {
  const env = { CHAOSFORGE_LOG_LEVEL: 'silent', CHAOSFORGE_POOL_SIZE: '2' };
  const server = useServer({ env, worker: false });

  it('their repeats hold one connection and are told to retry, and others play on', async () => {
    const [stuck, other] = [await server.guest(), await server.guest()];
    const play = await Play.start(stuck);
    const holder = await connect(server.databaseUrl, TABLES);
    const waiters = `SELECT FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event_type = 'Lock'`;

    await holder.transaction(async (tx) => {
      await lockRun(tx, play.id);
      const repeats = Array.from({ length: 10 }, () => stuck.refusal(ADVANCE, play.at([REROLL])));
      await eventually(() => isWaitingForALock(server.database));
      await (await Play.start(other)).advance(REROLL);
      expect((await server.database.query(waiters)).length).toBeLessThanOrEqual(1);
      for (const refusal of await Promise.all(repeats)) {
        expect(refusal).toMatchObject({ code: 'UNAVAILABLE', retryable: true });
      }
    });
    await holder.destroy();
    await play.advance(REROLL);
  });

  it('a request that its sender gave up on does not keep their turn', async () => {
    const play = await Play.start(await server.guest());
    await server.database.transaction(async (tx) => {
      await lockRun(tx, play.id);
      const giveUp = new AbortController();
      const send = () =>
        fetch(`${server.url}/graphql`, {
          method: 'POST',
          headers: { 'content-type': 'application/json', ...play.client.headers },
          body: JSON.stringify({ query: ADVANCE, variables: play.at([REROLL]) }),
          signal: giveUp.signal,
        });
      const sent = Promise.allSettled([send(), send()]);
      await eventually(() => isWaitingForALock(server.database));
      giveUp.abort();
      await sent;
    });
    expect(await play.advance(REROLL)).toEqual(expect.any(String));
  });
});
