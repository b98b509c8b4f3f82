import { runBattle, type BattlePlan } from '../battle/battle.js';
import type { Listener } from '../events.js';
import { isBroken, worn } from '../goods.js';
import { kitOf, surroundingsOf, type Kit } from '../loadout/kit.js';
import { chance, type Dice } from '../numbers/dice.js';
import { entryAt, sumOf } from '../numbers/exact.js';
import { copyState } from '../copy.js';
import type { RunState } from '../state.js';
import { withGrants, rollChoices } from './blessings.js';
import { mapSatchels, type Attempt } from './inventory.js';
import type { Luck } from './luck.js';
import { condensedOchlOf, totalSpillOf, withKills } from './battle-rewards.js';

export function battlePlanOf(state: RunState): BattlePlan {
  const surroundings = surroundingsOf(state);
  const kits = state.members.map((member) => kitOf(member, surroundings));
  return { surroundings, floor: state.floor, kits, foes: state.foes };
}

export function fight(
  state: RunState,
  luck: { readonly battle: Dice; readonly loot: Luck },
  emit?: Listener,
): Attempt {
  const plan = battlePlanOf(state);
  const upkeep = sumOf(plan.kits, (kit) => kit.upkeep);
  if (upkeep > state.reserve) return 'upkeep-unpaid';

  let next = withSynergiesFound(state, plan.kits, emit);
  const { verdict, ticks, slain } = runBattle(plan, luck.battle, emit);
  emit?.({ type: 'upkeep', ochl: upkeep });
  next = copyState(next, {
    reserve: state.reserve - upkeep,
    battleTicks: state.battleTicks + ticks,
  });
  next = withKills(withWear(next, plan.kits, emit), slain);
  if (verdict !== 'victory') return copyState(next, { phase: 'ended', ending: verdict });
  return afterVictory(next, plan.kits, luck.loot, emit);
}

function withSynergiesFound(state: RunState, kits: readonly Kit[], emit?: Listener): RunState {
  const synergiesFound = [...state.synergiesFound];
  for (const [member, { synergies }] of kits.entries()) {
    for (const { id } of synergies) {
      if (synergiesFound.includes(id)) continue;
      synergiesFound.push(id);
      emit?.({ type: 'synergy', synergy: id, member });
    }
  }
  return copyState(state, { synergiesFound });
}

function withWear(state: RunState, kits: readonly Kit[], emit?: Listener): RunState {
  return mapSatchels(state, (item, member) => {
    const piece = entryAt(kits, member).pieces.find((working) => working.item === item);
    if (!piece || piece.boosts.preserve > 0) return item;
    const after = worn(item, 1);
    if (isBroken(after)) emit?.({ type: 'break', member, item: item.uid, itemId: item.spec.id });
    return after;
  });
}

function afterVictory(
  state: RunState,
  kits: readonly Kit[],
  luck: Luck,
  emit?: Listener,
): RunState {
  const { rules, foes } = state;
  const { spill: spilling, bossDropPercent } = rules.rewards;
  const dice = luck.diceFor('spill');
  const spill = totalSpillOf(state, () => dice.below(spilling.rollMax + 1));
  const ochl = condensedOchlOf(state, kits, spill);
  emit?.({ type: 'condense', spill, ochl });

  let next = copyState(state, { reserve: state.reserve + ochl, floorsWon: state.floorsWon + 1 });
  if (next.floorsWon === state.ticket.floors)
    return copyState(next, { phase: 'ended', ending: 'victory' });
  if (foes.some(({ tier }) => tier === 'boss') && chance(luck.diceFor('drop'), bossDropPercent)) {
    next = withGrants(next, [{ kind: 'oopart' }], luck, emit);
  }
  return copyState(next, { phase: 'blessing', choices: rollChoices(next, luck) });
}
