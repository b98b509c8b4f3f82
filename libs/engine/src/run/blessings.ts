import type { ActionOf } from '../actions.js';
import type { Listener } from '../events.js';
import { isItem, worn } from '../goods.js';
import { chance, pickOne, pickWeighted } from '../numbers/dice.js';
import { percentOf } from '../numbers/exact.js';
import { inflated } from '../numbers/formulas.js';
import { copyState, copyItem } from '../copy.js';
import type { BlessingSpec, Grant, RuinSpec } from '../rules/blessings.js';
import type { Item, RunState } from '../state.js';
import { openFloor } from './floors.js';
import { giftLotteryOf, withGift, type GiftGrant } from './gifts.js';
import { mapSatchels, type Attempt } from './inventory.js';
import type { Luck } from './luck.js';

/** Three different blessings, rare ones after a boss. Otherwise a ruin may take the last place. */
export function rollChoices(state: RunState, luck: Luck): (BlessingSpec | RuinSpec)[] {
  const { rules, members, foes } = state;
  const { offers, gridPercent, ruinPercent } = rules.rewards.blessing;
  const afterBoss = foes.some(({ tier }) => tier === 'boss');
  const isUseful = ({ needsSkill }: BlessingSpec): boolean =>
    !needsSkill || members.some(({ spec }) => spec.skill?.id === needsSkill);
  const choices: (BlessingSpec | RuinSpec)[] = [];
  for (let place = 0; place < offers; place++) {
    const dice = luck.diceFor('blessing', place);
    const ordinary = chance(dice, gridPercent) ? 'grid' : 'boon';
    const pool = afterBoss ? 'rare' : ordinary;
    const weightOf = (spec: BlessingSpec): number =>
      Number(spec.pool === pool && isUseful(spec) && !choices.includes(spec));
    choices.push(luck.pick(dice, { entries: rules.blessings, weightOf, ceiling: 1 }));
  }
  const dice = luck.diceFor('ruin');
  if (!afterBoss && chance(dice, ruinPercent)) choices[offers - 1] = pickOne(dice, rules.ruins);
  return choices;
}

function mended(state: RunState): RunState {
  const mend = (item: Item): Item => copyItem(item, { wear: 0, scars: 0 });
  const stash = state.stash.map((goods) => (isItem(goods) ? mend(goods) : goods));
  return copyState(mapSatchels(state, mend), { stash });
}

/** Gives what a blessing, a ruin or a boss grants. */
export function withGrants(
  state: RunState,
  grants: readonly Grant[],
  luck: Luck,
  emit?: Listener,
): RunState {
  return grants.reduce((next, grant, place) => {
    if (grant.kind !== 'artifact' && grant.kind !== 'oopart') return withGrant(next, grant);
    const spec = luck.pick(luck.diceFor('gift', place), giftLotteryOf(next, grant));
    return withGift(next, spec, emit);
  }, state);
}

function withGrant(state: RunState, grant: Exclude<Grant, GiftGrant>): RunState {
  const { rules, favours, reserve } = state;
  switch (grant.kind) {
    case 'favour':
      return copyState(state, {
        favours: { ...favours, [grant.favour]: favours[grant.favour] + grant.count },
      });
    case 'stash':
      return copyState(state, { stashSlots: state.stashSlots + grant.slots });
    case 'ochl':
      return copyState(state, { reserve: reserve + inflated(rules, grant.base, state.floor) });
    case 'toll':
      return copyState(state, { reserve: reserve - percentOf(reserve, grant.percent) });
    case 'mend':
      return mended(state);
    case 'wear':
      return mapSatchels(state, (item) => worn(item, grant.battles));
    case 'aura':
      return copyState(state, { auras: [...state.auras, grant.effect] });
  }
}

/** Takes a blessing or gambles on a ruin, and opens the next floor. */
export function bless(
  state: RunState,
  action: ActionOf<'bless'>,
  luck: { readonly floor: Luck; readonly fortune: Luck },
  emit?: Listener,
): Attempt {
  const choice = state.choices[action.choice];
  if (!choice) return 'no-such-choice';
  let next = copyState(state, { floor: state.floor + 1 });
  let grants: readonly Grant[];
  if (choice.kind === 'blessing') {
    next = copyState(next, { blessings: [...state.blessings, choice] });
    grants = choice.grants;
  } else {
    const fate = pickWeighted(luck.fortune.diceFor('fate'), choice.fates, ({ percent }) => percent);
    emit?.({ type: 'ruin', ruin: choice.id, fate: choice.fates.indexOf(fate) });
    grants = fate.grants;
  }
  return openFloor(withGrants(next, grants, luck.fortune, emit), luck.floor);
}
