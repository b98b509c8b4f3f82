import { eventually } from '@chaosforge/backend/testing';
import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import pg from 'pg';
import { httpRefusal } from './client.js';
import { useServer } from './harness.js';
import { Play, REROLL, RETREAT } from './play.js';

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

    await setReachable(true);
    await eventually(async () => (await server.visitor.get('/readyz')).ok);
    const watching = play.client.subscribe(
      `subscription { runUpdated(id: "${play.id}") { status } }`,
    );
    await play.submit([RETREAT]);
    await watching.until(({ runUpdated }) => runUpdated.status === 'VERIFIED');
  });
});
