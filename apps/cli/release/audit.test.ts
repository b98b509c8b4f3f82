import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { playPractice } from '@chaosforge/bots';
import { ApiError } from '@chaosforge/client/errors';
import { rulesetOf } from '@chaosforge/content';
import { recountRanges } from '@chaosforge/domain/boards';
import { eventually, loadDump } from '@chaosforge/domain/testing';
import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { DAY_MS } from '@chaosforge/platform';
import { BETTER, BOARD, PLAYS, WORSE } from '../test/audit/board.js';
import { during, fails, holds, justBelow, useBoard } from '../test/audit/board.js';
import { rankedPlays, useServer } from '../test/audit/server.js';

describeOnPostgres('a board of six', () => {
  const server = useServer();
  const { rows, changeRow, deleteRow, insertRow } = useBoard(server);
  const { sql } = server;

  describe('that is true', () => {
    it('holds with ties, lesser runs, unranked runs and removed ones', async () => {
      const quitter = {
        name: 'quitter',
        draft: () => undefined,
        turn: () => [{ type: 'retreat' }],
      };
      const [, , , , cheat, banned] = await server.submit(
        PLAYS[2],
        { ...PLAYS[3], playerId: rows[3].playerId },
        { ...WORSE, playerId: rows[0].playerId },
        playPractice({ chapter: 1, policy: quitter, seed: '1' }),
        { ...BETTER, playerId: rows[5].playerId },
        BETTER,
      );
      await server.moderation.disqualify(cheat.runId);
      await server.moderation.ban(banned.playerId);

      expect(await server.audit()).toMatchObject({ ...holds(7), pausesMs: [] });
    });

    it('holds by clear time, by league, by week and by ruleset 1', async () => {
      server.clock.advance(7 * DAY_MS);
      await server.submit(
        ...rankedPlays(4, { rules: rulesetOf(1) }),
        { ...BETTER, playerId: await server.player({ bot: true }) },
        { ...WORSE, playerId: rows[0].playerId },
      );
      const clears = PLAYS.filter(({ result }) => result.cleared).length;

      expect(clears).toBeGreaterThan(1);
      expect(await server.audit(['--kind', 'clear-time'])).toMatchObject(holds(clears));
      expect(await server.audit(['--league', 'bot'])).toMatchObject(holds(1));
      expect(await server.audit(['--period', 'week'])).toMatchObject(holds(1));
      expect(await server.audit(['--ruleset', '1'])).toMatchObject(holds(4));
      expect(await server.audit(['--daily'])).toMatchObject(holds(0));
    });

    it('holds under a rate limit', async () => {
      const url = await server.startApi({ CHAOSFORGE_LIMIT_ADDRESS_REQUESTS: '4' });
      const audit = await server.audit([], { url });

      expect(audit).toMatchObject(holds(6));
      expect(audit.stderr).toContain('rate limit');
    });
  });

  describe('that changes while it is read', () => {
    it.each([
      ['a new leader', 7, () => server.submit(BETTER)],
      ['a ban of a row that was read', 5, () => server.moderation.ban(rows[0].playerId)],
      ['a run that gives way to a lesser', 6, () => server.moderation.disqualify(rows[0].runId)],
    ])('raises no alarm at %s', async (_, entries, change) => {
      await server.submit({ ...WORSE, playerId: rows[0].playerId });

      expect(await server.audit([], during(change))) //
        .toMatchObject({ ...holds(entries), pausesMs: [2_000] });
    });

    it('raises no alarm at a replay that is withdrawn after its row was read', async () => {
      const withdraw = () => server.moderation.disqualify(rows[1].runId);

      expect(
        await server.audit(
          [],
          during(withdraw, (name) => name.endsWith('/replay')),
        ),
      ) //
        .toMatchObject({ ...holds(5), pausesMs: [2_000] });
    });

    it.each(['AuditedRows', 'AuditedRuns'])('asks again if a deletion fails %s', async (page) => {
      let failures = 0;
      const before = (name) => {
        if (name === page && failures++ === 0) throw new ApiError('NOT_FOUND', 'No such player.');
      };

      expect(await server.audit([], { before })).toMatchObject(holds(6));
    });

    it('finds the one false row, and no other, of a board that is never still', async () => {
      await changeRow(rows[4], 'run_id = $2', rows[0].runId);
      let pages = 0;
      const before = (name) => name === 'AuditedRows' && pages++ % 2 && server.submit(BETTER);

      expect(await server.audit([], { before })).toMatchObject({
        status: 1,
        mismatches: [{ code: 'WRONG_PLAYER', playerId: rows[4].playerId }],
      });
    });
  });

  describe('with a row that was altered', () => {
    it('names a result that its log does not give', async () => {
      await sql(
        `UPDATE runs SET result = result || '{"score": 999999}' WHERE id = $1`,
        rows[3].runId,
      );

      expect(await server.audit()).toMatchObject(
        fails(6, 5, { code: 'RESULT_MISMATCH', rank: 4, expectedRank: null, ...rows[3] }),
      );
    });

    it('names a receipt that is not the server’s', async () => {
      const receipt = '(SELECT receipt FROM runs WHERE id = $2)';
      await sql(`UPDATE runs SET receipt = ${receipt} WHERE id = $1`, rows[0].runId, rows[1].runId);

      expect(await server.audit()).toMatchObject(fails(6, 5, { code: 'BAD_SIGNATURE', rank: 1 }));
    });

    it.each([
      ['lifted', 5, 0, { rank: 2, expectedRank: 6 }],
      ['dropped', 0, 4, { rank: 5, expectedRank: 1 }],
    ])('names a row that was %s, and none that it passed', async (_, moved, below, ranks) => {
      await changeRow(rows[moved], `sort_key = ${justBelow(rows[below])}`);

      expect(await server.audit()) //
        .toMatchObject(fails(6, 5, { code: 'OUT_OF_ORDER', ...ranks, ...rows[moved] }));
    });

    it('names both of two equal runs, if the later stands first', async () => {
      const [later] = await server.submit(PLAYS[2]);
      await changeRow(rows[2], `sort_key = ${justBelow(later)}`);

      expect(await server.audit()).toMatchObject(
        fails(7, 5, { ...later, rank: 3, expectedRank: 4 }, { ...rows[2], expectedRank: 3 }),
      );
    });

    it('names the best run of a player whose row holds a lesser', async () => {
      const [lesser] = await server.submit({ ...WORSE, playerId: rows[0].playerId });
      const key = '(SELECT score_key FROM runs WHERE id = $2)';
      await changeRow(rows[0], `run_id = $2, sort_key = ${key}`, lesser.runId);

      expect(await server.audit()) //
        .toMatchObject(fails(6, 6, { code: 'MISSING', expectedRank: 1, ...rows[0] }));
    });

    it.each([
      ['NOT_VERIFIED', `UPDATE runs SET status = 'DISQUALIFIED' WHERE player_id = $1`],
      ['NO_REPLAY', 'UPDATE runs SET sealed = true WHERE player_id = $1'],
      ['UNLISTED', 'UPDATE players SET banned_at = now() WHERE id = $1'],
      ['WRONG_BOARD', 'UPDATE players SET bot = true WHERE id = $1'],
    ])('gives %s for a row that stays after %s', async (code, change) => {
      await sql(change, rows[2].playerId);

      expect(await server.audit()).toMatchObject(fails(6, 5, { code, ...rows[2] }));
    });

    it('names a run of another week', async () => {
      server.clock.advance(7 * DAY_MS);
      const [run] = await server.submit(BETTER);
      await sql(
        `UPDATE runs SET queued_at = queued_at - interval '7 days' WHERE id = $1`,
        run.runId,
      );

      expect(await server.audit(['--period', 'WEEK'])) //
        .toMatchObject(fails(1, 0, { code: 'WRONG_BOARD', ...run }));
    });
  });

  describe('with a row that was inserted', () => {
    const inserted = (code) => fails(7, 6, { code, rank: 2, expectedRank: null });

    it('names another player’s run', async () => {
      await insertRow(await server.player(), rows[0].runId);

      expect(await server.audit()).toMatchObject(inserted('WRONG_PLAYER'));
    });

    it('names a copy of another player’s run', async () => {
      const [playerId, runId] = [await server.player(), randomUUID()];
      await sql(
        `INSERT INTO runs SELECT copy.* FROM runs model, jsonb_populate_record(model, jsonb_build_object(
           'id', $2::uuid, 'player_id', $3::uuid, 'submission', nextval('run_submissions'))) copy
         WHERE model.id = $1`,
        ...[rows[0].runId, runId, playerId],
      );
      await insertRow(playerId, runId);

      expect(await server.audit()).toMatchObject(inserted('COPIED_RUN'));
    });

    it.each([
      ['chapter', { chapter: 2 }],
      ['ruleset', { rules: rulesetOf(1) }],
    ])('names a true run of another %s', async (_, terms) => {
      const [{ playerId, runId }] = await server.submit(...rankedPlays(1, terms));
      await insertRow(playerId, runId);

      expect(await server.audit()).toMatchObject(inserted('WRONG_BOARD'));
    });

    it('names a row of no run, though the API fails on its page', async () => {
      await insertRow(await server.player(), randomUUID());

      expect(await server.audit()).toMatchObject(inserted('UNKNOWN_RUN'));
    });

    it('names a player’s second row', async () => {
      const [{ playerId, runId }] = await server.submit({ ...WORSE, playerId: rows[3].playerId });
      await sql('ALTER TABLE board_entries DROP CONSTRAINT board_entries_pkey');
      await insertRow(playerId, runId);
      const audit = await server.audit();
      await sql('DELETE FROM board_entries');
      await sql('ALTER TABLE board_entries ADD PRIMARY KEY (player_id, board_id)');

      expect(audit).toMatchObject(inserted('SECOND_ROW'));
    });
  });

  describe('with a row that was deleted', () => {
    it('names its run and its place, in words too', async () => {
      await deleteRow(rows[1]);

      expect(await server.audit()).toMatchObject(
        fails(5, 5, { code: 'MISSING', rank: null, expectedRank: 2, ...rows[1] }),
      );
      expect((await server.audit([], { json: false })).stdout.split('\n')).toEqual([
        expect.stringMatching(`, run ${rows[1].runId}: MISSING. It belongs at rank 2, and the`),
        'The board DOES NOT HOLD. Entries: 5. Valid: 5. Mismatches: 1.',
        '',
      ]);
    });

    it('names where the server’s count goes wrong, if its run is gone too, behind the triggers’ back', async () => {
      await eventually(async () => (await sql('SELECT FROM board_deltas')).length === 0);
      await recountRanges(server.database, BOARD, [1, 100, 1000]);
      await server.database.transaction(async (tx) => {
        await tx.query('SET LOCAL session_replication_role = replica');
        for (const table of ['board_entries', 'runs']) {
          await tx.query(`DELETE FROM ${table} WHERE player_id = $1`, [rows[1].playerId]);
        }
      });
      const audit = await server.audit();
      await recountRanges(server.database, BOARD);

      expect(audit).toMatchObject(
        fails(5, 4, { code: 'WRONG_TOTAL' }, { code: 'WRONG_RANK', rank: 5, expectedRank: 4 }),
      );
    });
  });

  it.each([
    [['--chapter', '11'], 'chapter must be from 1 to 10'],
    [['--ruleset', '99'], 'no ruleset 99'],
    [['--league', 'elves'], 'one of HUMAN, BOT'],
    [['--period-key', '2026-W09'], '--period-key needs --period'],
    [['--daily', '2001-01-01'], 'has no Daily of 2001-01-01'],
  ])('gives no verdict on %j', async (args, cause) => {
    expect(await server.audit(args)) //
      .toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });

  it.each(['AuditedBoard', '/replay', 'AuditedRuns'])(
    'gives no verdict on a false board whose server goes away at %s',
    async (last) => {
      await deleteRow(rows[1]);
      const before = (name) => name.endsWith(last) && Promise.reject(new TypeError('fetch failed'));

      expect(await server.audit([], { before })) //
        .toMatchObject({
          status: 2,
          stdout: '',
          stderr: expect.stringContaining('No answer from'),
        });
    },
  );
});

describeOnPostgres('what release 1 stored', () => {
  const read = (name) => readFileSync(new URL(`../../../releases/1/${name}`, import.meta.url));
  const server = useServer({
    time: JSON.parse(read('database.json')).takenAt,
    fill: (url) => loadDump(url, read('database.sql.gz')),
  });

  it.each([['--league=human'], ['--league=bot'], ['--mode=depths']])(
    'holds at %s',
    async (flag) => {
      const audit = await server.audit(['--ruleset', '1', flag]);

      expect(audit).toMatchObject({ status: 0, pausesMs: [] });
      expect(audit.valid).toBeGreaterThan(0);
    },
  );

  it('cannot be audited where a Daily is sealed', async () => {
    expect(await server.audit(['--daily'])) //
      .toMatchObject({ status: 2, stderr: expect.stringContaining('until its day has ended') });
  });
});
