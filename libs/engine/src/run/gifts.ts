import { copyState } from '../copy.js';
import type { Listener } from '../events.js';
import { newItem } from '../goods.js';
import type { Lottery } from '../numbers/dice.js';
import type { Grant } from '../rules/blessings.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { ItemSpec } from '../rules/wares.js';
import type { RunState } from '../state.js';
import { goodsOf, stashed } from './inventory.js';
import { priceOf } from './prices.js';

export type GiftGrant = Extract<Grant, { kind: 'artifact' | 'oopart' }>;

/** All that a grant can give to any squad. A body or a fusion is never found. */
function giftsOf({ items, fusions, positions }: Ruleset, grant: GiftGrant): ItemSpec[] {
  if (grant.kind === 'artifact') {
    return items.filter(({ origin, rarity }) => origin === 'artifact' && rarity === grant.rarity);
  }
  const made = [
    ...fusions.map(({ output }) => output),
    ...Object.values(positions).map(({ body }) => body),
  ];
  return items.filter((spec) => spec.origin === 'oopart' && !made.includes(spec));
}

/** A gift is one that the squad can use, and an oopart is new to it while any is. */
export function giftLotteryOf(state: RunState, grant: GiftGrant): Lottery<ItemSpec> {
  const { rules, members } = state;
  const { fusionPartnerWeight } = rules.rewards;
  const entries = giftsOf(rules, grant);
  const owned = goodsOf(state).map(({ spec }) => spec);
  const onlyNew = grant.kind === 'oopart' && entries.some((spec) => !owned.includes(spec));
  const weightOf = (gift: ItemSpec): number => {
    if (onlyNew && owned.includes(gift)) return 0;
    if (!members.some(({ spec }) => gift.positions.includes(spec.id))) return 0;
    const inputs = rules.fusions.find((fusion) => fusion.inputs.includes(gift.id))?.inputs;
    const completesFusion = owned.some(({ id }) => id !== gift.id && inputs?.includes(id));
    return completesFusion ? fusionPartnerWeight : 1;
  };
  return { entries, weightOf, ceiling: Math.max(1, fusionPartnerWeight) };
}

/** A gift goes to the stash even when that is full, so that it is never lost. */
export function withGift(state: RunState, spec: ItemSpec, emit?: Listener): RunState {
  const item = newItem(state.nextUid, spec, 1, priceOf(state, { spec, tier: 1 }));
  emit?.({ type: 'gift', item: item.uid, itemId: spec.id });
  return stashed(copyState(state, { nextUid: state.nextUid + 1 }), [item]);
}
