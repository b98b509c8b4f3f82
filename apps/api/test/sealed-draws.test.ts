import { DAY_MS } from '@chaosforge/platform';
import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { commitmentOf, drawKeys } from '@chaosforge/replay';
import { httpRefusal, refused } from './client.js';
import { useServer } from './harness.js';
import {
  ABANDON,
  ADVANCE,
  FIGHT,
  Play,
  readRun,
  REROLL,
  RETREAT,
  RUN_FIELDS,
  START,
  SUBMIT,
} from './play.js';

const server = useServer();
const newPlay = async () => Play.start(await server.guest());
const LOCK = { type: 'lock', offer: 0, locked: true };

describe('a draw', () => {
  it('gives the same key when the same call is made again, however much later', async () => {
    const play = await newPlay();
    const call = play.at([LOCK, REROLL]);
    const key = await play.advance(LOCK, REROLL);
    await play.advance(FIGHT);

    expect(await play.client.ask(ADVANCE, call)).toEqual({ advanceRun: { key } });
    expect(await readRun(play.client, play.id)).toMatchObject({
      actions: play.log,
      keys: play.keys,
    });
  });

  it('comes from the secret that the ticket was committed to', async () => {
    const play = await newPlay();
    await play.advance(REROLL);
    await play.submit([RETREAT]);
    const { secret } = await play.verdict();
    expect(commitmentOf(secret)).toBe(play.ticket.commitment);
    expect(drawKeys({ ticket: play.ticket, secret }, play.log)).toEqual(play.keys);
  });

  it('can be resumed from what the server holds, on any device', async () => {
    const play = await newPlay();
    await play.advance(LOCK, REROLL);
    const { me } = await play.client.ask('{ me { openRun { id ticket actions keys } } }');
    const { id, ticket, log: actions, keys } = play;
    expect(me.openRun).toEqual({ id, ticket, actions, keys });
  });
});

describe('cheating', () => {
  it('by rewriting a committed action is a conflict', async () => {
    const play = await newPlay();
    await play.advance(REROLL);
    const rewrite = (query, from, actions) =>
      play.client.refusal(query, { runId: play.id, from, actions });
    expect(await rewrite(ADVANCE, 0, [FIGHT])).toEqual(refused('LOG_CONFLICT', 'has 1 actions'));
    expect(await rewrite(ADVANCE, 0, [LOCK, REROLL])).toEqual(refused('LOG_CONFLICT'));
    expect(await rewrite(SUBMIT, 0, [RETREAT])).toEqual(refused('LOG_CONFLICT'));
    expect(await rewrite(SUBMIT, 0, [])).toEqual(refused('LOG_CONFLICT'));
    expect(await readRun(play.client, play.id)).toMatchObject({
      status: 'PLAYING',
      actions: [REROLL],
    });
  });

  it('by an illegal action is rejected with its index, and earns nothing', async () => {
    const play = await newPlay();
    await play.advance(LOCK, { type: 'sell', item: 999 }, REROLL);
    await play.submit([RETREAT]);
    expect(await play.verdict()).toMatchObject({
      status: 'REJECTED',
      rejection: { code: 'ILLEGAL_ACTION', actionIndex: 1 },
      result: null,
      rewards: null,
    });
    const download = await httpRefusal(play.client.get(`/api/runs/${play.id}/replay`));
    expect(download).toMatchObject({ status: 409, code: 'NO_REPLAY' });
  });

  it('by an inflated claim is rejected', async () => {
    const play = await newPlay();
    const { score, meritXp } = play.resultAfter([RETREAT]);
    await play.submit([RETREAT], { score: score + 1, meritXp });
    expect((await play.verdict()).rejection).toMatchObject({ code: 'CLAIM_MISMATCH' });
  });

  it('by submitting before the end is rejected', async () => {
    const play = await newPlay();
    await play.submit([LOCK]);
    expect((await play.verdict()).rejection).toMatchObject({
      code: 'UNFINISHED',
      actionIndex: null,
    });
  });
});

describe('the secret of a run with no verdict', () => {
  it.each(['PLAYING', 'FAILED'])('is on no route while it is %s', async (status) => {
    const play = await newPlay();
    await play.advance(REROLL);
    const [[{ secret }]] = await server.database.query(
      'UPDATE runs SET status = $2, submission = $3 WHERE id = $1 RETURNING secret',
      [play.id, status, status === 'PLAYING' ? null : 1e9],
    );
    const profile = `{ openRun { ${RUN_FIELDS} } runs(first: 2) { nodes { ${RUN_FIELDS} } } }`;
    const live = `subscription { runUpdated(id: "${play.id}") { ${RUN_FIELDS} } }`;

    for (const client of [play.client, await server.guest()]) {
      const answers = [
        await readRun(client, play.id),
        await client.ask(`{ player(name: "${play.client.name}") ${profile} }`),
        await client.subscribe(live).until(Boolean),
        await (await client.get(`/api/runs/${play.id}/replay`)).json(),
        await (await client.get('/api/account/export')).json(),
      ];
      expect(JSON.stringify(answers)).toContain(play.keys[1]);
      expect(JSON.stringify(answers)).not.toContain(secret);
    }
  });
});

describe('ending a run', () => {
  it('is safe to repeat, before and after the verdict', async () => {
    const play = await newPlay();
    expect(await play.submit([RETREAT])).toMatchObject({ status: 'QUEUED' });
    await play.submit([RETREAT]);
    await play.verdict();
    expect(await play.submit([RETREAT])).toMatchObject({ status: 'VERIFIED' });
  });

  it('by abandoning it adds the retreat, and is safe to repeat', async () => {
    const play = await newPlay();
    await play.advance(REROLL);
    await play.client.ask(ABANDON, { runId: play.id });
    expect(await play.verdict()).toMatchObject({ status: 'VERIFIED', actions: [REROLL, RETREAT] });
    expect((await play.client.ask(ABANDON, { runId: play.id })).abandonRun.status).toBe('VERIFIED');
  });

  it('happens by itself 24 hours after its last draw', async () => {
    const [idle, active] = [await newPlay(), await newPlay()];
    server.clock.advance(DAY_MS - 1);
    await active.advance(REROLL);
    server.clock.advance(1);
    expect(await idle.verdict()).toMatchObject({ status: 'VERIFIED', actions: [RETREAT] });
    expect((await readRun(active.client, active.id)).status).toBe('PLAYING');
  });

  it('needs no worker to be accepted, and frees the player to start again', async () => {
    await server.worker.close();
    const play = await newPlay();
    await play.submit([RETREAT]);
    expect(await readRun(play.client, play.id)).toMatchObject({ status: 'QUEUED', secret: null });
    await Play.start(play.client);

    server.worker = await server.startWorker();
    expect((await play.verdict()).status).toBe('VERIFIED');
  });
});

describeOnPostgres('calls that race', () => {
  const codesOf = (answers) =>
    answers.map(({ errors }) => errors?.[0].extensions.code ?? 'ok').sort();

  it('open one run', async () => {
    const guest = await server.guest();
    const answers = await Promise.all([1, 2, 3, 4].map(() => guest.send(START)));
    expect(codesOf(answers)).toEqual([...Array(3).fill('RUN_IN_PROGRESS'), 'ok']);
  });

  it('submit once, with one place in the order and one verdict', async () => {
    const play = await newPlay();
    const submissionsSoFar = async () =>
      (await server.database.query('SELECT last_value FROM run_submissions'))[0].last_value;
    const before = await submissionsSoFar();
    await Promise.all(Array.from({ length: 20 }, () => play.submit([RETREAT])));
    expect(await play.verdict()).toMatchObject({ status: 'VERIFIED', actions: [RETREAT] });
    expect(await submissionsSoFar()).toBe(before + 1);
  });

  it('get one key for one place in the log', async () => {
    const play = await newPlay();
    const tries = [[REROLL], [FIGHT], [LOCK, REROLL], [LOCK, FIGHT]];
    const answers = await Promise.all(
      tries.map((each) => play.client.send(ADVANCE, play.at(each))),
    );
    expect(codesOf(answers)).toEqual([...Array(3).fill('LOG_CONFLICT'), 'ok']);
  });
});
