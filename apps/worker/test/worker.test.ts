import { DAY_MS, HOUR_MS, later, SetupError } from '@chaosforge/platform';
import { Run, RunLifeCycle, runsWithLogs } from '@chaosforge/domain/runs';
import { Signer, SigningKey } from '@chaosforge/domain/keys';
import { Settlement } from '@chaosforge/domain/settlement';
import { insertPlayer, testModeration } from '@chaosforge/domain/testing';
import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { verifyRun } from '@chaosforge/replay';
import { startWorker } from '../src/index.js';
import { VERIFY_TRIES_MAX } from '../src/verifier.js';
import {
  clock,
  config,
  database,
  platform,
  queue,
  read,
  usePlatform,
  verdictOn,
} from './harness.js';
import { findReplay, retreatAfter } from './runs.js';

const clear = findReplay(({ cleared }) => cleared);
const otherClear = findReplay(({ cleared, score }) => cleared && score !== clear.result.score);
const defeat = retreatAfter(clear, 3);
const earlyRetreat = retreatAfter(clear, 2);

usePlatform();

const rowsFor = (table, playerId) =>
  database.query(`SELECT * FROM ${table} WHERE player_id = $1`, [playerId]);

async function withWorkers(count, task, settings = config) {
  const starting = Array.from({ length: count }, () => startWorker(settings, { clock }));
  const workers = await Promise.all(starting);
  try {
    return await task();
  } finally {
    await Promise.all(workers.map((worker) => worker.close()));
  }
}

/** Settles a run by hand, from the row as it is now, as often as the result is called. */
async function settlerOf(id) {
  const signer = await Signer.open(platform, config.signingKey);
  const { changes, log } = platform;
  const lifeCycle = new RunLifeCycle(database, changes, platform.queue);
  const settlement = new Settlement(database, lifeCycle, clock, changes, signer, log);
  const run = await runsWithLogs(database.manager).where({ id }).getOneOrFail();
  return () => settlement.settle(run, verifyRun(run));
}

describe('the worker', () => {
  it('will not start without a signing key', async () => {
    await expect(startWorker({ ...config, signingKey: undefined })).rejects.toThrow(SetupError);
  });

  it('verifies a queued run that the queue has lost', async () => {
    const run = await withWorkers(1, async () => verdictOn(await queue(defeat)));
    expect(run).toMatchObject({ status: 'VERIFIED', result: defeat.result, tries: 0 });
    expect(run.rewards).toMatchObject({ sigils: defeat.result.floorReached, seals: [] });
  });

  it('keeps a run of under three floors, but pays and ranks nothing', async () => {
    const run = await withWorkers(1, async () => verdictOn(await queue(earlyRetreat)));
    expect(run).toMatchObject({ status: 'VERIFIED', receipt: { keyId: expect.any(String) } });
    expect(await rowsFor('ledger', run.playerId)).toEqual([]);
    expect(await rowsFor('board_entries', run.playerId)).toEqual([]);
  });

  it('sets aside a run that it cannot judge, goes on, and can be made to try again', async () => {
    await withWorkers(1, async () => {
      const unknown = await queue(defeat, { ruleset: 999 });
      const { playerId } = await read(unknown);
      expect((await verdictOn(await queue(defeat, { playerId }))).status).toBe('VERIFIED');
      expect(await verdictOn(unknown)).toMatchObject({
        status: 'FAILED',
        tries: VERIFY_TRIES_MAX,
        rejection: null,
      });

      await database.query(
        `UPDATE runs SET ruleset = ${defeat.ticket.ruleset}, ticket = ticket || '{"ruleset": ${defeat.ticket.ruleset}}' WHERE id = $1`,
        [unknown],
      );
      await testModeration(platform).retry(unknown);
      expect((await verdictOn(unknown)).status).toBe('VERIFIED');
    });
  });

  it('sets aside a run whose every try took a worker down', async () => {
    const id = await queue(defeat);
    await database.manager.update(Run, id, { tries: VERIFY_TRIES_MAX });
    expect((await withWorkers(1, () => verdictOn(id))).status).toBe('FAILED');
  });

  it('keeps old public keys on record when its key changes', async () => {
    const rotated = { ...config, signingKey: 'a1'.repeat(32) };
    const run = await withWorkers(1, async () => verdictOn(await queue(defeat)), rotated);
    const keyIds = (await database.manager.find(SigningKey)).map(({ keyId }) => keyId);
    expect(keyIds).toHaveLength(2);
    expect(keyIds).toContain(run.receipt.keyId);
  });
});

describe('settlement', () => {
  it('pays the first clear of each UTC day five sigils more', async () => {
    const playerId = await insertPlayer(database);
    const midnight = new Date('2026-11-10T00:00:00Z');
    const sigils = [];
    for (const offsetMs of [-1, 0, DAY_MS - 1]) {
      const id = await queue(clear, { playerId, at: later(midnight, offsetMs) });
      await (
        await settlerOf(id)
      )();
      sigils.push((await read(id)).rewards.sigils);
    }
    expect(sigils).toEqual([25, 25, 20]);
  });

  it('gives the same totals and bests in any order, and twice over', async () => {
    const outcomes = [];
    for (const order of ['012012', '210120', '102201']) {
      const playerId = await insertPlayer(database);
      const ids = [];
      for (const [index, replay] of [clear, defeat, otherClear].entries()) {
        ids.push(await queue(replay, { playerId, at: later(clock.now(), index * HOUR_MS) }));
      }
      const settlers = await Promise.all(ids.map(settlerOf));
      for (const index of order) await settlers[index]();

      const [totals] = await database.query(
        'SELECT merit_xp, sigils, seals, fatigue, fatigue_at FROM players WHERE id = $1',
        [playerId],
      );
      const entries = await rowsFor('board_entries', playerId);
      const bests = entries
        .map((entry) => `${entry.board_id}: ${ids.indexOf(entry.run_id)}`)
        .sort();
      outcomes.push({ totals, bests });
    }
    const meritXp = clear.result.meritXp + defeat.result.meritXp + otherClear.result.meritXp;
    expect(outcomes[0].totals.merit_xp).toBe(meritXp);
    expect(outcomes).toEqual([outcomes[0], outcomes[0], outcomes[0]]);
  });
});

describeOnPostgres('one play is rewarded once', () => {
  async function expectOneAward(id) {
    const { playerId } = await read(id);
    expect(await rowsFor('ledger', playerId)).toHaveLength(2);
    const totals = await database.query('SELECT merit_xp, sigils FROM players WHERE id = $1', [
      playerId,
    ]);
    expect(totals).toEqual([{ merit_xp: clear.result.meritXp, sigils: 25 }]);
  }

  it('when twenty workers settle it at once', async () => {
    const id = await queue(clear);
    await Promise.all(Array.from({ length: 20 }, await settlerOf(id)));
    await expectOneAward(id);
  });

  it('when its job outlives a worker that had committed', async () => {
    const id = await queue(clear);
    platform.queue.add([id]);
    await (
      await settlerOf(id)
    )();
    const settled = await read(id);

    await withWorkers(2, async () => {
      for (let round = 0; round < 20; round++) platform.queue.add([id], round);
      await verdictOn(await queue(defeat));
    });
    expect(await read(id)).toEqual(settled);
    await expectOneAward(id);
  });
});
