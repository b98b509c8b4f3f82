import type { CosmeticSet, HubRules } from '@chaosforge/content';
import { COSMETIC_KINDS, entryAt, type CosmeticKind } from '@chaosforge/engine';
import { weekOf, weekStartMs } from './calendar.js';
import { paid, type Attempt, type Draft } from './draft.js';
import type { HubContext, Rulebook } from './state.js';

interface CosmeticOffer {
  readonly id: string;
  readonly price: number;
  readonly owned: boolean;
}

export interface GoldShop {
  readonly featured: CosmeticOffer;
  readonly weekly: readonly CosmeticOffer[];
  readonly permanent: readonly CosmeticOffer[];
  readonly rotatesAtMs: number;
}

/** Each kind moves to the rotation's next set weekly, offset so that no two share a set. */
export function goldShopOf(hubRules: HubRules, nowMs: number, owned: readonly string[]): GoldShop {
  const { featured, weeklyPrice, permanentPrice } = hubRules.shop;
  const week = weekOf(nowMs);
  const from = (source: CosmeticSet['source']): HubRules['cosmetics'] =>
    hubRules.cosmetics.filter(({ set }) => set.source === source);
  const offer = (id: string, price: number): CosmeticOffer => ({
    id,
    price,
    owned: owned.includes(id),
  });
  const thisWeeks = (kind: CosmeticKind): string => {
    const turns = from('rotation').filter((spec) => spec.kind === kind);
    return entryAt(turns, (week + COSMETIC_KINDS.indexOf(kind)) % turns.length).id;
  };
  const others = COSMETIC_KINDS.filter((kind) => kind !== featured.kind);
  return {
    featured: offer(thisWeeks(featured.kind), featured.price),
    weekly: others.map((kind) => offer(thisWeeks(kind), weeklyPrice)),
    permanent: from('permanent').map(({ id }) => offer(id, permanentPrice)),
    rotatesAtMs: weekStartMs(week + 1),
  };
}

export function buyCosmetic(
  { hubRules, nowMs }: HubContext,
  draft: Draft,
  { id, inTrial = false }: { readonly id: string; readonly inTrial?: boolean },
): Attempt {
  if (inTrial) return 'shop-closed';
  if (draft.cosmetics.includes(id)) return 'already-owned';
  const { featured, weekly, permanent } = goldShopOf(hubRules, nowMs, draft.cosmetics);
  const offer = [featured, ...weekly, ...permanent].find((one) => one.id === id);
  if (!offer) return 'not-on-sale';
  const next = { ...draft, cosmetics: [...draft.cosmetics, id] };
  return paid(next, `cosmetic:${id}`, 'GOLD', offer.price);
}

export function wear(
  { hubRules }: Rulebook,
  draft: Draft,
  { kind, id }: { readonly kind: CosmeticKind; readonly id: string | null },
): Attempt {
  const others = Object.fromEntries(Object.entries(draft.looks).filter(([worn]) => worn !== kind));
  if (id === null) return { ...draft, looks: others };
  const fits = hubRules.cosmetics.some((spec) => spec.id === id && spec.kind === kind);
  if (!fits || !draft.cosmetics.includes(id)) return 'not-owned';
  return { ...draft, looks: { ...others, [kind]: id } };
}

/** Spends sigils. The first blessing bought is kept at once. */
export function unlock({ hubRules }: Rulebook, draft: Draft, id: string): Attempt {
  const spec = hubRules.unlocks.find((one) => one.id === id);
  if (!spec) return 'not-on-sale';
  const list = spec.kind === 'cosmetic' ? 'cosmetics' : 'unlocked';
  if (draft[list].includes(id)) return 'already-owned';
  const blessing = draft.blessing ?? (spec.kind === 'blessing' ? id : null);
  const next = { ...draft, [list]: [...draft[list], id], blessing };
  return paid(next, `unlock:${id}`, 'SIGILS', spec.sigils);
}

export function keepBlessing({ rules }: Rulebook, draft: Draft, id: string | null): Attempt {
  const owned =
    id === null || (draft.unlocked.includes(id) && rules.campaign.blessings.includes(id));
  return owned ? { ...draft, blessing: id } : 'not-owned';
}
