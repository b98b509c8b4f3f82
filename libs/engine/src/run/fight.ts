import { runBattle, type BattlePlan } from '../battle/battle.js';
import type { Listener } from '../events.js';
import { isBroken, worn } from '../goods.js';
import { kitOf, surroundingsOf, type Kit } from '../loadout/kit.js';
import { chance, type Dice } from '../numbers/dice.js';
import { entryAt, sumOf } from '../numbers/exact.js';
import { copyState } from '../copy.js';
import { survivesLosses, type RunState } from '../state.js';
import { withGrants, rollChoices } from './blessings.js';
import { floorsLeftOf } from './floors.js';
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
  const { verdict, ticks, slain, foesHpThousandths } = runBattle(plan, luck.battle, emit);
  const won = verdict === 'victory';
  const boss = state.foes.some(({ tier }) => tier === 'boss');
  emit?.({ type: 'upkeep', ochl: upkeep });
  next = copyState(next, {
    reserve: state.reserve - upkeep,
    floorsWon: state.floorsWon + Number(won),
    outcomes: [...state.outcomes, { won, ticks, foeHpLeft: foesHpThousandths, boss }],
    battleTicks: state.battleTicks + ticks,
  });
  next = withKills(withWear(next, plan.kits, emit), slain);
  const goesOn = won || survivesLosses(state.ticket);
  if (goesOn) next = withPay(next, plan.kits, luck.loot, emit);
  if (!goesOn || floorsLeftOf(next) === 0) {
    return copyState(next, { phase: 'ended', ending: verdict });
  }
  if (boss && chance(luck.loot.diceFor('drop'), state.rules.rewards.bossDropPercent)) {
    next = withGrants(next, [{ kind: 'oopart' }], luck.loot, emit);
  }
  return copyState(next, { phase: 'blessing', choices: rollChoices(next, luck.loot) });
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

function withPay(state: RunState, kits: readonly Kit[], luck: Luck, emit?: Listener): RunState {
  const dice = luck.diceFor('spill');
  const spill = totalSpillOf(state, () => dice.below(state.rules.rewards.spill.rollMax + 1));
  const ochl = condensedOchlOf(state, kits, spill);
  emit?.({ type: 'condense', spill, ochl });
  return copyState(state, { reserve: state.reserve + ochl });
}
