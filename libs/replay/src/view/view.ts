import {
  GRID_HEIGHT,
  GRID_WIDTH,
  attackTicksOf,
  cellAt,
  cellCostOf,
  foeStatsOf,
  freeCellsOf,
  globalFloorOf,
  itemFiguresOf,
  kitOf,
  nextBossOf,
  noItemBoosts,
  pieceFiguresOf,
  priceOf,
  rerollCostOf,
  resultOf,
  squadWorthOf,
  sumOf,
  surroundingsOf,
} from '@chaosforge/engine';
import type { Foe, Member, RunState, Surroundings } from '@chaosforge/engine';
import type { PlayerView } from './schema.js';
import { effectsAt, goodsViewOf, wareViewOf } from './wares.js';

function gridOf(member: Member): string[] {
  const free = freeCellsOf(member);
  const rows: string[] = [];
  for (let y = 0; y < GRID_HEIGHT; y++) {
    let row = '';
    for (let x = 0; x < GRID_WIDTH; x++) {
      const cell = cellAt({ x, y });
      if (free & cell) row += '.';
      else row += member.cells & cell ? '#' : '-';
    }
    rows.push(row);
  }
  return rows;
}

function memberViewOf(
  state: RunState,
  surroundings: Surroundings,
  member: Member,
): PlayerView['members'][number] {
  const kit = kitOf(member, surroundings);
  const { hpMax, def, upkeep, resonance, synergies, pieces } = kit;
  return {
    position: member.spec.id,
    row: member.row,
    hp: hpMax,
    def,
    upkeep,
    resonance,
    synergies: synergies.map(({ id }) => id),
    cellCost: cellCostOf(state, member),
    grid: gridOf(member),
    satchel: member.satchel.map(({ item, x, y, turns }) => {
      const piece = pieces.find((working) => working.item === item);
      const figures = piece
        ? pieceFiguresOf(surroundings, kit, piece)
        : itemFiguresOf(surroundings, item, member);
      return Object.assign(goodsViewOf(state, surroundings, item, figures), { x, y, turns });
    }),
  };
}

function foeViewOf({ rules, floor }: RunState, foe: Foe): PlayerView['foes'][number] {
  const { hp, atk, def, spd, element, affinities, effects } = foeStatsOf(rules, foe, floor);
  const { row, style, aim } = foe.spec.archetype;
  const ticks = attackTicksOf(rules, { spd, style, aim }, noItemBoosts());
  return {
    id: foe.spec.id,
    tier: foe.tier,
    row,
    hp,
    atk,
    def,
    attack: { ticks, style, aim },
    element,
    affinities,
    effects: effectsAt(effects, 1),
  };
}

/** What the play screen shows, for a program that has no engine to work it out. */
export function playerViewOf(state: RunState): PlayerView {
  const { ticket, phase } = state;
  const surroundings = surroundingsOf(state);
  const members = state.members.map((member) => memberViewOf(state, surroundings, member));
  const floorsBelow = globalFloorOf(ticket.chapter, 1) - 1;
  const boss = nextBossOf(state);
  const { offers, foes } = phase === 'shop' ? state : { offers: [], foes: [] };
  return {
    ruleset: ticket.ruleset,
    mode: ticket.mode,
    chapter: ticket.chapter,
    phase,
    floor: state.floor - floorsBelow,
    floors: ticket.floors,
    floorsWon: state.floorsWon,
    reserve: state.reserve,
    upkeep: sumOf(members, ({ upkeep }) => upkeep),
    worth: squadWorthOf(state),
    score: resultOf(state).score,
    rerollCost: rerollCostOf(state),
    favours: state.favours,
    members,
    stash: state.stash.map((goods) => goodsViewOf(state, surroundings, goods)),
    stashSlots: state.stashSlots,
    offers: offers.map(
      (offer) =>
        offer &&
        Object.assign(wareViewOf(surroundings, offer), {
          price: priceOf(state, offer),
          locked: offer.locked,
        }),
    ),
    foes: foes.map((foe) => foeViewOf(state, foe)),
    nextBoss: boss && {
      id: boss.spec.id,
      floor: boss.floor - floorsBelow,
      element: boss.spec.element,
    },
    choices: (phase === 'blessing' ? state.choices : []).map((choice) => ({
      id: choice.id,
      kind: choice.kind,
      fates: choice.kind === 'ruin' ? choice.fates : [{ percent: 100, grants: choice.grants }],
    })),
    blessings: state.blessings.map(({ id }) => id),
  };
}
