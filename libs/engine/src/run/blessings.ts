import type { ActionOf } from '../actions.js';
import type { Listener } from '../events.js';
import { isItem, newItem, worn } from '../goods.js';
import { chance, pickOne, pickWeighted, type Dice } from '../numbers/dice.js';
import { percentOf } from '../numbers/exact.js';
import { inflated } from '../numbers/formulas.js';
import { copyState, copyItem } from '../copy.js';
import type { BlessingSpec, Grant, RuinSpec } from '../rules/blessings.js';
import type { ItemSpec } from '../rules/wares.js';
import type { Item, RunState } from '../state.js';
import { openFloor } from './floors.js';
import { goodsOf, mapSatchels, stashed, type Attempt } from './inventory.js';
import { priceOf } from './prices.js';

/** Three different blessings, rare ones after a boss. Otherwise a ruin may take the last place. */
export function rollChoices(state: RunState, dice: Dice): (BlessingSpec | RuinSpec)[] {
  const { rules, members, foes } = state;
  const { offers, gridPercent, ruinPercent } = rules.rewards.blessing;
  const afterBoss = foes.some(({ tier }) => tier === 'boss');
  const useful = rules.blessings.filter(
    ({ needsSkill }) => !needsSkill || members.some(({ spec }) => spec.skill?.id === needsSkill),
  );
  const choices: (BlessingSpec | RuinSpec)[] = [];
  while (choices.length < offers) {
    const ordinary = chance(dice, gridPercent) ? 'grid' : 'boon';
    const pool = afterBoss ? 'rare' : ordinary;
    choices.push(
      pickOne(
        dice,
        useful.filter((spec) => spec.pool === pool && !choices.includes(spec)),
      ),
    );
  }
  if (!afterBoss && chance(dice, ruinPercent)) choices[offers - 1] = pickOne(dice, rules.ruins);
  return choices;
}

function completesFusion(state: RunState, { id }: ItemSpec): boolean {
  const inputs = state.rules.fusions.find((fusion) => fusion.inputs.includes(id))?.inputs;
  return goodsOf(state).some(({ spec }) => spec.id !== id && inputs?.includes(spec.id));
}

/** A gift goes to the stash even when that is full, so that it is never lost. */
function withGift(
  state: RunState,
  pool: readonly ItemSpec[],
  dice: Dice,
  emit?: Listener,
): RunState {
  const usable = pool.filter(({ positions }) =>
    state.members.some(({ spec }) => positions.includes(spec.id)),
  );
  const { fusionPartnerWeight } = state.rules.rewards;
  const spec = pickWeighted(dice, usable, (one) =>
    completesFusion(state, one) ? fusionPartnerWeight : 1,
  );
  const item = newItem(state.nextUid, spec, 1, priceOf(state, { spec, tier: 1 }));
  emit?.({ type: 'gift', item: item.uid, itemId: spec.id });
  return stashed(copyState(state, { nextUid: state.nextUid + 1 }), [item]);
}

/** The ooparts that can be found: not a body, not a fusion, and new to the squad while any is. */
function oopartsToFind(state: RunState): ItemSpec[] {
  const { items, fusions, positions } = state.rules;
  const made = [
    ...fusions.map(({ output }) => output),
    ...Object.values(positions).map(({ body }) => body),
  ];
  const all = items.filter((spec) => spec.origin === 'oopart' && !made.includes(spec));
  const owned = goodsOf(state);
  const fresh = all.filter((spec) => !owned.some((goods) => goods.spec === spec));
  return fresh.length > 0 ? fresh : all;
}

function mended(state: RunState): RunState {
  const mend = (item: Item): Item => copyItem(item, { wear: 0, scars: 0 });
  const stash = state.stash.map((goods) => (isItem(goods) ? mend(goods) : goods));
  return copyState(mapSatchels(state, mend), { stash });
}

export function withGrant(state: RunState, grant: Grant, dice: Dice, emit?: Listener): RunState {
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
    case 'artifact': {
      const pool = rules.items.filter(
        ({ origin, rarity }) => origin === 'artifact' && rarity === grant.rarity,
      );
      return withGift(state, pool, dice, emit);
    }
    case 'oopart':
      return withGift(state, oopartsToFind(state), dice, emit);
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
  dice: { readonly floor: Dice; readonly fortune: Dice },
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
    const fate = pickWeighted(dice.fortune, choice.fates, ({ percent }) => percent);
    emit?.({ type: 'ruin', ruin: choice.id, fate: choice.fates.indexOf(fate) });
    grants = fate.grants;
  }
  for (const grant of grants) next = withGrant(next, grant, dice.fortune, emit);
  return openFloor(next, dice.floor);
}
