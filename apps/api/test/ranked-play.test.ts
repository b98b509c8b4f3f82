import { grantSeals } from '@chaosforge/domain/players';
import { HOUR_MS } from '@chaosforge/platform';
import { currentRuleset } from '@chaosforge/content';
import { levelOf } from '@chaosforge/hub';
import { checkReplay, parsePublicKeys, readReplay } from '@chaosforge/replay';
import { refused } from './client.js';
import { useServer } from './harness.js';
import { ABANDON, Play, RETREAT, START } from './play.js';

const server = useServer();
const ME = '{ me { meritXp level sigils seals } }';

describe('a cleared run', () => {
  let player, play, run;
  beforeAll(async () => {
    // Secrets are random, so this may take a few tries. A guest each time,
    // so that the one who clears has played nothing else.
    do {
      player = await server.guest({ bot: true });
      ({ play, run } = await Play.through(player));
    } while (!run.result.cleared);
  });

  it('has the result that its player saw', () => {
    expect(run).toMatchObject({ status: 'VERIFIED', result: play.resultAfter([]) });
  });

  it('pays merit and sigils through the ledger, and gives the seal', async () => {
    const { meritXp } = run.result;
    expect(run.rewards).toEqual({ meritXp, sigils: 25, seals: [1], ranked: true });
    const level = levelOf(currentRuleset, meritXp);
    expect((await player.ask(ME)).me).toEqual({ meritXp, level, sigils: 25, seals: [1] });
    const rows = await server.database.query(
      'SELECT cause, currency, amount FROM ledger WHERE player_id = $1 ORDER BY currency',
      [player.id],
    );
    expect(rows).toEqual([
      { cause: `run:${run.id}`, currency: 'MERIT', amount: meritXp },
      { cause: `run:${run.id}`, currency: 'SIGILS', amount: 25 },
    ]);
  });

  it('is on its boards, in its own league', async () => {
    const top = 'entries(first: 1) { edges { node { rank player { id } run { id } } } }';
    const { bots, humans } = await server.visitor.ask(`{
      bots: leaderboard(chapter: 1, league: BOT) { ${top} }
      humans: leaderboard(chapter: 1) { total }
    }`);
    expect(bots.entries.edges).toEqual([
      { node: { rank: 1, player: { id: player.id }, run: { id: run.id } } },
    ]);
    expect(humans.total).toBe(0);
  });

  it('has a replay that checks out against the public keys, and names nobody', async () => {
    const download = await server.visitor.get(run.replayUrl);
    expect(download.headers.get('content-disposition')).toContain(`${run.id}.cfreplay`);
    const bytes = new Uint8Array(await download.arrayBuffer());
    const { keys } = parsePublicKeys(await (await server.visitor.get('/api/keys')).json());

    expect(checkReplay(readReplay(bytes).replay, keys)).toMatchObject({
      valid: true,
      result: run.result,
    });
    expect(Buffer.from(bytes).toString()).not.toContain(player.name);
  });

  it('unlocks the next chapter and no other', async () => {
    expect(await player.refusal(START, { chapter: 3 })).toEqual(refused('CHAPTER_LOCKED'));
    const next = await Play.start(player, { chapter: 2 });
    await player.ask(ABANDON, { runId: next.id });
    expect(await next.verdict()).toMatchObject({ status: 'VERIFIED', rewards: { ranked: false } });
  });

  it('leaves fatigue in the next ticket, which wears off by the clock', async () => {
    const ticketFatigue = async () => {
      const next = await Play.start(player);
      await next.submit([RETREAT]);
      await next.verdict();
      return next.ticket.fatigue;
    };
    const tired = await ticketFatigue();
    expect(tired).toEqual(play.state.fatigue);
    const [species, lowest] = Object.entries(tired).sort(([, a], [, b]) => a - b)[0];

    server.clock.advance(2 * HOUR_MS);
    expect((await ticketFatigue())[species]).toBe(lowest + 300);
    server.clock.advance(4 * HOUR_MS);
    expect(await ticketFatigue()).toEqual({});
  });
});

it('brings the verdict live, with the new rank, and takes a true claim', async () => {
  for (let ranked = false; !ranked;) {
    const play = await Play.start(await server.guest());
    const last = await play.toTheEnd();
    const watching = play.client.subscribe(`subscription { runUpdated(id: "${play.id}") {
      status rewards { ranked } standings { rank run { id } board { kind period { kind } } }
    } }`);
    await watching.until(({ runUpdated }) => runUpdated.status === 'PLAYING');

    const { score, meritXp } = play.resultAfter(last);
    await play.submit(last, { score, meritXp });
    const { runUpdated } = await watching.until(({ runUpdated }) => runUpdated.status !== 'QUEUED');
    expect(runUpdated.status).toBe('VERIFIED');
    ranked = runUpdated.rewards.ranked;
    expect(runUpdated.standings.slice(0, 3)).toEqual(
      (ranked ? ['ALL_TIME', 'SEASON', 'WEEK'] : []).map((kind) => ({
        rank: 1,
        run: { id: play.id },
        board: { kind: 'SCORE', period: { kind } },
      })),
    );
  }
});

it("verifies a bot's run in each of the ten chapters", async () => {
  const player = await server.guest({ bot: true });
  await grantSeals(server.databaseUrl, player.id, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
  for (let chapter = 1; chapter <= 10; chapter++) {
    const { run } = await Play.through(player, { chapter });
    expect(run).toMatchObject({ status: 'VERIFIED', ticket: { chapter } });
  }
});
