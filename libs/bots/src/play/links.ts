import { amountAt, isBroken } from '@chaosforge/engine';
import type { ByTier, Item, ItemSpec, Ruleset, Tier } from '@chaosforge/engine';

const TIER_WORTH: ByTier = [1, 1.7, 2.9, 4.9, 8.3];

/** An item's rough worth, in Ochl at the prices of floor 0. */
export function worthOf({ prices }: Ruleset, item: Item): number {
  const fitted = 1 + item.fittings.length / 4;
  const worth = prices.rarityBase[item.spec.rarity] * amountAt(TIER_WORTH, item.tier) * fitted;
  return isBroken(item) ? worth / 2 : worth;
}

/** What one item gets from lying beside another. */
interface LinkBonus {
  /** The percent that it gains from its own effects, and from the other's, by tier. */
  readonly own: number[];
  readonly given: number[];
  readonly ochl: number;
}

const SYNERGY_PERCENT = 12;
const INFUSION_PERCENT = 10;
const linkBonuses = new WeakMap<ItemSpec, Map<ItemSpec, LinkBonus>>();

function linkBonusOf(rules: Ruleset, taker: ItemSpec, other: ItemSpec): LinkBonus {
  const own = [0, 0, 0, 0, 0];
  const given = [0, 0, 0, 0, 0];
  const add = (to: number[], percentAt: (tier: Tier) => number): void => {
    for (const [index, old] of to.entries()) to[index] = old + percentAt((index + 1) as Tier);
  };
  for (const effect of taker.effects) {
    if (effect.kind === 'boost' && effect.per && ['any', ...other.tags].includes(effect.per)) {
      add(own, (tier) => amountAt(effect.amount, tier));
    }
  }
  for (const effect of taker.atk > 0 ? other.effects : []) {
    if (effect.kind === 'boost' && effect.reach === 'neighbours') {
      if (!effect.tag || taker.tags.includes(effect.tag))
        add(given, (tier) => amountAt(effect.amount, tier));
    } else if (effect.kind === 'infuse' && !taker.element) {
      add(given, () => INFUSION_PERCENT);
    } else if (effect.kind === 'trigger' && effect.outcome.kind === 'charge' && taker.attack) {
      add(given, (tier) => amountAt(effect.outcome.amount, tier) / 2);
    }
  }
  for (const { tags, links } of rules.synergies) {
    if (taker.tags.includes(tags[0]) && other.tags.includes(tags[1]))
      add(own, () => SYNERGY_PERCENT / links);
  }
  return { own, given, ochl: taker.synergyTags.some((tag) => other.tags.includes(tag)) ? 0.6 : 0 };
}

function gainOf(rules: Ruleset, taker: Item, other: Item): number {
  let known = linkBonuses.get(taker.spec);
  if (!known) linkBonuses.set(taker.spec, (known = new Map<ItemSpec, LinkBonus>()));
  let found = known.get(other.spec);
  if (!found) known.set(other.spec, (found = linkBonusOf(rules, taker.spec, other.spec)));
  const percent = (found.own[taker.tier - 1] ?? 0) + (found.given[other.tier - 1] ?? 0);
  return found.ochl + (percent > 0 ? (worthOf(rules, taker) * percent) / 100 : 0);
}

/** The rough worth of placing two items side by side. */
export function linkWorthOf(rules: Ruleset, one: Item, other: Item): number {
  return gainOf(rules, one, other) + gainOf(rules, other, one);
}
