import { currentRuleset as rules } from '@chaosforge/content';
import {
  ALL_MODES,
  goodsOf,
  isHubMode,
  MODES,
  nextBossOf,
  resultOf,
  step,
} from '@chaosforge/engine';
import { checkReplay, drawKeys, issueTicket, secretFromText, simulate } from '@chaosforge/replay';
import { defeatOf, fatalFightOf, fightsOf } from '@chaosforge/review';
import { paceOf } from '@/play/challenge/pace';
import { routeOf } from '@/play/coach/route';
import { startChallenge } from '@/play/launch';
import { practiceReplayOf } from '@/play/run/practice-replay';
import { withRestart } from '@/play/run/progress';
import { RunStore } from '@/play/run/run-store';
import { idOf } from '@/play/run/save-storage';
import { afterMoves } from '@/run-view/consequences';
import { aSaveStorage } from './a-run';
import { playedOut } from './stage/a-replay';

function aReplayOf(mode, { chapter = 1, seed = 'coach' } = {}) {
  const { commonDraws, refereed, spansChapters } = MODES[mode];
  const secrets = {
    secret: secretFromText(seed),
    commonSecret: commonDraws && secretFromText('all'),
  };
  const { draft, stipend } = rules.chapters[chapter - 1];
  const outfit = {
    floors: spansChapters ? 30 : 10,
    squad: draft.usual.map((position) => ({ position, talent: 100, special: false })),
    purse: stipend,
    campaign: { level: rules.levels.max, locked: [], blessing: null, orbs: [] },
  };
  const { ticket } = issueTicket({
    ...{ rules, runId: 'run', playerId: 'bob', mode, chapter, fatigue: {}, ...secrets },
    ...(isHubMode(mode) && { outfit }),
    ...(refereed && { race: { id: 'race', floors: 5 } }),
  });
  return playedOut({ ticket, ...secrets }, stipend * 0.7);
}

describe('a challenge', () => {
  it.each(ALL_MODES)('of a run of %s goes as that run went, and ends level with it', (mode) => {
    const replay = aReplayOf(mode);
    const { saves, stored } = aSaveStorage();
    const id = idOf(startChallenge({ goal: 'beat', replay, from: 0 }, saves));
    const reloaded = aSaveStorage(stored).saves;
    const store = new RunStore(reloaded, reloaded.load(id));
    for (const action of replay.actions) expect(store.play([action])).toBeNull();

    const own = practiceReplayOf(store.get().save);
    expect(checkReplay(own)).toMatchObject({ valid: true, result: replay.result });
    expect(checkReplay(own, [])).toMatchObject({ valid: false, code: 'NO_RECEIPT' });
    const { standing, rows } = paceOf(store.get());
    expect([standing, ...new Set(rows.map(({ gap }) => gap))]).toEqual(['level', 0]);
  });

  it('meets the monsters of the Depths in each of its chapters', () => {
    const replay = aReplayOf('DEPTHS');
    const { state } = startChallenge({ goal: 'beat', replay, from: 0 }, aSaveStorage().saves);
    const bossesOf = (run) => [1, 11, 21].map((floor) => nextBossOf({ ...run, floor }).spec.heft);
    expect(bossesOf(state)).toEqual(bossesOf(simulate(replay, []).state));
  });

  it('is one run however often it is opened, until it has had a draw, and can start over', () => {
    const order = { goal: 'retry', replay: aReplayOf('ARENA'), from: 0 };
    const { saves } = aSaveStorage();
    const first = startChallenge(order, saves);
    expect(idOf(startChallenge(order, saves))).toBe(idOf(first));
    const store = new RunStore(saves, saves.load(idOf(first)));
    store.play([{ type: 'reroll' }]);
    expect(idOf(startChallenge(order, saves))).not.toBe(idOf(first));
    store.update(withRestart);
    expect(store.get().state).toEqual(first.state);
    expect(resultOf(saves.load(idOf(first)).state)).toEqual(resultOf(first.state));
  });
});

describe('the route of a hint', () => {
  const plans = [1, 5].flatMap((chapter) =>
    Array.from({ length: 10 }, (_, seed) => {
      const replay = aReplayOf('PRACTICE', { chapter, seed: `hint ${seed}` });
      const fight = fatalFightOf(fightsOf({ ...replay, keys: drawKeys(replay, replay.actions) }));
      const rescue = fight && defeatOf(fight.state).rescue;
      return rescue ? { start: fight.state, ...rescue } : [];
    }).flat(),
  );

  const squadOf = ({ members }) =>
    members.map(({ row, satchel }) => [
      row,
      satchel.map(({ item, cells }) => [item.spec.id, item.tier, item.wear, cells]),
    ]);

  /** The table after a player has moved things and members about, by a fixed pattern. */
  function shuffled(start, seed: number) {
    let state = start;
    for (let turn = seed; turn < seed + 40; turn++) {
      const goods = goodsOf(state);
      const member = (turn * 7) % state.members.length;
      const to = { member, x: turn % 4, y: turn % 3, turns: (turn >> 2) % 4 };
      const action =
        turn % 9 === 0
          ? { type: 'row', member, row: turn % 2 ? 'front' : 'back' }
          : { type: 'move', item: goods[(turn * 13) % goods.length].uid, to };
      state = step(state, action).state ?? state;
    }
    return state;
  }

  /** Asks afresh after each move, as the page does. Null if there is no route at the start. */
  function followed(from, plan) {
    let state = from;
    let route = routeOf(state, plan);
    if (!route) return null;
    while (route.length > 0) {
      state = step(state, route[0].action).state;
      const rest = routeOf(state, plan);
      expect(rest.length).toBeLessThan(route.length);
      route = rest;
    }
    return state;
  }

  it('leads to each rescue, of whatever kind', () => {
    const kinds = new Set(plans.flatMap(({ moves }) => moves.map(({ kind }) => kind)));
    expect(kinds.size).toBeGreaterThanOrEqual(3);
    for (const plan of plans)
      expect(squadOf(followed(plan.start, plan))).toEqual(
        squadOf(afterMoves(plan.start, plan.actions)),
      );
  });

  it('leads there from a table that has been shuffled', () => {
    const ends = plans.flatMap((plan) =>
      [0, 100].map((seed) => [followed(shuffled(plan.start, seed), plan), plan]),
    );
    const reached = ends.filter(([end]) => end);
    // A full stash can leave no room to move, and the page then searches afresh.
    expect(reached.length).toBeGreaterThanOrEqual(0.9 * ends.length);
    for (const [end, plan] of reached)
      expect(squadOf(end)).toEqual(squadOf(afterMoves(plan.start, plan.actions)));
  });

  it('is gone once something has been sold', () => {
    const [plan] = plans;
    const item = goodsOf(plan.start).at(-1).uid;
    expect(routeOf(step(plan.start, { type: 'sell', item }).state, plan)).toBeNull();
  });
});
