import { createHash } from 'node:crypto';
import {
  firstFit,
  freeCellsOf,
  kitsOf,
  newGoods,
  placedAt,
  startRun,
  step,
  withSatchel,
} from '@chaosforge/engine';
import type { Action, GameEvent, RunState } from '@chaosforge/engine';
import { aMonster, aWeapon, lab } from './fixtures.js';

export function keyOf(seed: number | string): string {
  return createHash('sha256').update(String(seed)).digest('hex');
}

/** A run as the engine itself starts it. */
export function aStart({ rules = lab, squad = [{}], seed = 0, ...ticket } = {}): RunState {
  const recruits = squad.map(({ position = 'ochler', talent = 100, special = false }) => ({
    position,
    talent,
    special,
  }));
  const usual = { runId: 'run', playerId: 'player', ruleset: rules.id, mode: 'ARENA' };
  const terms = { chapter: 1, floors: 10, purse: 1000, fatigue: {}, commitment: keyOf('secret') };
  return startRun(rules, { ...usual, ...terms, ...ticket, squad: recruits }, keyOf(seed));
}

const withSpec = (entry) => ('spec' in entry ? entry : { spec: entry });

/**
 * A run in its shop, with only the given goods. Each is a spec, or `{ spec, tier, wear, x, y }` and
 * the like. They get the uids 1, 2, 3 in the order written: satchels first, then the stash.
 * `items` is short for a squad of one ochler.
 */
export function aRun({
  rules = lab,
  floor = 1,
  ticket = {},
  items = [],
  squad = [{ items }],
  stash = [],
  offers = [],
  foes = [aMonster()],
  favours = {},
  ...rest
} = {}): RunState {
  const start = aStart({ rules, squad, chapter: Math.ceil(floor / 10), ...ticket });
  let uid = 1;
  const own = ({ spec, tier = 1, paid = 0, ...wear }) => ({
    ...newGoods(uid++, spec, tier, paid),
    ...wear,
  });
  const members = start.members.map((fresh, index) => {
    const { items = [], row = fresh.row, cells = fresh.cells } = squad[index];
    let member = { ...fresh, row, cells, satchel: [] };
    for (const { x, y = 0, turns = 0, ...goods } of items.map(withSpec)) {
      const pose =
        x === undefined ? firstFit(goods.spec.shape, freeCellsOf(member)) : { x, y, turns };
      member = withSatchel(member, [...member.satchel, placedAt(own(goods), pose)]);
    }
    return member;
  });
  return {
    ...start,
    floor,
    floorsWon: (floor - 1) % 10,
    members,
    stash: stash.map(withSpec).map(own),
    offers: offers.map((offer) => ({ tier: 1, locked: false, ...withSpec(offer) })),
    foes: foes.map((foe) => ({ tier: 'plain', ...withSpec(foe) })),
    favours: { ...start.favours, ...favours },
    nextUid: 100,
    ...rest,
  };
}

/** Wins any battle within a second, and never wears. */
export const slayer = aWeapon({ id: 'slayer', atk: 10_000_000, spd: 300, durability: null });

export const fight: Action = { type: 'fight' };

export function attempt(state: RunState, action: Action, seed: number | string = 0) {
  const events: GameEvent[] = [];
  const next = step(state, action, keyOf(seed), (event) => events.push(event));
  if (!next.ok) throw new Error(`${action.type} was refused: ${next.refusal}.`);
  return { state: next.state, events };
}

/** The state after actions that must all be legal. */
export function play(state: RunState, ...actions: Action[]): RunState {
  return actions.reduce((now, action) => attempt(now, action).state, state);
}

/** The run after it has taken this blessing or dared this ruin. */
export function blessed(state: RunState, choice, seed = 0): RunState {
  const offered = { ...state, phase: 'blessing', choices: [choice] } as RunState;
  return attempt(offered, { type: 'bless', choice: 0 }, seed).state;
}

export function pieceOf(state: RunState, uid: number) {
  return kitsOf(state)
    .flatMap(({ pieces }) => pieces)
    .find(({ item }) => item.uid === uid);
}

export const uidsIn = (state: RunState, member = 0) =>
  state.members[member].satchel.map(({ item }) => item.uid);
