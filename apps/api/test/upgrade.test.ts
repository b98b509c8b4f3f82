import { eventually } from '@chaosforge/domain/testing';
import { checkReplay, readReplay } from '@chaosforge/replay';
import { traceOf } from '@chaosforge/replay/testing';
import { useServer } from './harness.js';
import { Play, readRun } from './play.js';
import { released } from './releases.js';
import { rankedRun } from './staff.js';

const past = released('1');
const json = (name) => JSON.parse(past.read(name));

describe('beside ruleset 2, a replay of ruleset 1', () => {
  const traces = json('traces.json');
  const replays = Object.keys(traces).map(
    (name) => readReplay(past.read(`replays/${name}`)).replay,
  );

  it('verifies and plays as before', () => {
    const { keys } = json('keys.json');
    expect(replays.filter((replay) => !checkReplay(replay, keys).valid)).toEqual([]);
    expect(replays.map(traceOf)).toEqual(Object.values(traces));
  });

  it('does not pass for one of ruleset 2', () => {
    const clear = replays.find(({ result }) => result.cleared);
    const { code } = checkReplay({ ...clear, ticket: { ...clear.ticket, ruleset: 2 } });
    expect(['ILLEGAL_ACTION', 'UNFINISHED', 'RESULT_MISMATCH']).toContain(code);
  });
});

describe('upgraded to ruleset 2, the database of release 1', () => {
  const server = useServer({ fill: past.loadDump, time: past.takenAt, worker: false });
  const runsOn = async (ruleset) => {
    const { leaderboard } = await server.visitor.ask(
      `query ($ruleset: Int) {
        leaderboard(chapter: 1, ruleset: $ruleset) { entries { nodes { run { id } } } }
      }`,
      { ruleset },
    );
    return leaderboard.entries.nodes.map(({ run }) => run.id);
  };

  /** A verdict can be polled a moment before the API hears that its boards have changed. */
  const untilShown = (id, ruleset) => eventually(async () => (await runsOn(ruleset)).includes(id));

  const signedIn = (name) => server.visitor.signedIn(past.people[name]);

  it('lists the open runs as live', async () => {
    const { liveRuns } = await server.visitor.ask('{ liveRuns { run { status ruleset } } }');
    expect(liveRuns).toEqual([{ run: { status: 'PLAYING', ruleset: 1 } }]);
  });

  it('keeps the Daily that is under way sealed, and deals it to latecomers by ruleset 1', async () => {
    const { daily } = await signedIn('smith').ask(
      '{ daily { chapter openBook secret tower { floor } myRun { sealed secret ticket } } }',
    );
    expect(daily).toMatchObject({ openBook: false, secret: null, tower: null });
    expect(daily.myRun).toMatchObject({ sealed: true, secret: null });

    const { commitment } = daily.myRun.ticket;
    const late = await Play.start(signedIn('rival'), { mode: 'DAILY', chapter: daily.chapter });
    expect(late.ticket).toMatchObject({ ruleset: 1, commitment });
    expect(await readRun(server.visitor, late.id)).toMatchObject({ sealed: true, keys: [] });
  });

  it('plays new runs by ruleset 2, on boards of their own', async () => {
    await server.startWorker();
    const before = await runsOn(1);
    expect(await runsOn(null)).toEqual([]);
    const run = await rankedRun(server, signedIn('smith'));
    expect(run.ticket.ruleset).toBe(2);
    await untilShown(run.id, null);
    expect([await runsOn(1), await runsOn(2), await runsOn(null)]).toEqual([
      before,
      [run.id],
      [run.id],
    ]);
  });

  it('finishes an open run by ruleset 1, and keeps it off the new boards', async () => {
    const { cookies, localStorage } = json('browser.json');
    const client = server.visitor.with({ authorization: `Bearer ${cookies[0].value}` });
    const ranked = Object.values(localStorage).find((text) => text.includes('"secret":null'));
    const { runId: id } = JSON.parse(ranked).ticket;
    const play = await Play.resume(client);
    const last = await play.toTheEnd();
    await play.submit(last);
    expect(await play.verdict()).toMatchObject({
      ticket: { ruleset: 1 },
      result: play.resultAfter(last),
      rewards: { ranked: true },
    });
    await untilShown(id, 1);
    expect(await runsOn(2)).not.toContain(id);
  });

  it('publishes that Daily after midnight, in format 1, and opens the next as a book', async () => {
    const { daily } = await signedIn('smith').ask('{ daily { endsAt myRun { id } } }');
    server.clock.set(daily.endsAt);
    const { replayUrl } = await eventually(async () => {
      const run = await readRun(server.visitor, daily.myRun.id);
      return !run.sealed && run;
    });
    const replay = await (await server.visitor.get(replayUrl)).json();
    expect([replay.format, checkReplay(replay).valid]).toEqual([1, true]);
    expect(await server.visitor.ask('{ daily { ruleset openBook } }')).toEqual({
      daily: { ruleset: 2, openBook: true },
    });
  });
});
