// release/audit.test.ts has each fault and each change by itself.

import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { BETTER, during, fails, holds, justBelow, useBoard } from './board.js';
import { useServer } from './server.js';

describeOnPostgres('a board of six', () => {
  const server = useServer();
  const { rows, changeRow, deleteRow, insertRow } = useBoard(server);

  it('holds, in one reading that downloads each replay once', async () => {
    const asked = [];
    const audit = await server.audit([], { before: (name) => asked.push(name) });

    expect(audit.lines).toEqual([{ entries: 6, valid: 6, mismatches: [] }]);
    expect(audit).toMatchObject({ status: 0, pausesMs: [] });
    expect(asked.filter((name) => name.endsWith('/replay')).sort()).toEqual(
      rows.map(({ runId }) => `/api/runs/${runId}/replay`).sort(),
    );
  });

  it('holds when a player who has yet to be read takes the lead', async () => {
    const takeLead = () => server.submit({ ...BETTER, ...rows[5] });

    expect(await server.audit([], during(takeLead))) //
      .toMatchObject({ ...holds(6), pausesMs: [2_000] });
  });

  it('has its inserted, altered, dropped and deleted rows named, and no others', async () => {
    const thief = await server.player();
    await insertRow(thief, rows[0].runId);
    await server.sql(
      `UPDATE runs SET result = result || '{"score": 1}' WHERE id = $1`,
      rows[1].runId,
    );
    await changeRow(rows[0], `sort_key = ${justBelow(rows[5])}`);
    await deleteRow(rows[3]);

    expect(await server.audit()).toMatchObject(
      fails(
        6,
        3,
        { code: 'WRONG_PLAYER', rank: 1, playerId: thief },
        { code: 'RESULT_MISMATCH', rank: 2, ...rows[1] },
        { code: 'MISSING', rank: null, expectedRank: 3, ...rows[3] },
        { code: 'OUT_OF_ORDER', rank: 6, expectedRank: 1, ...rows[0] },
      ),
    );
  });
});
