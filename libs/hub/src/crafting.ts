import type { HubRules } from '@chaosforge/content';
import type { TicketOrb, Tier } from '@chaosforge/engine';
import { paid, refusedFor } from './draft.js';
import type { Attempt, Draft, HubRefusal, RefusedStep } from './draft.js';
import { poemRefusal, scorePoem } from './poem.js';
import { sealRefusal } from './roster.js';
import type { CraftedOrb, Rulebook } from './state.js';
import { isWard, readWard, type Ward } from './ward.js';

export interface Recipe {
  readonly ward: Ward;
  readonly poem: string;
}

type NewOrb = Omit<CraftedOrb, 'id'>;

/** What sealing a ward would cost and make. No chance is involved. */
export function previewCraft(
  book: Rulebook,
  { ward, poem }: Recipe,
  unlocked: readonly string[],
): { readonly ok: true; readonly price: number; readonly orb: NewOrb } | RefusedStep {
  if (!isWard(book, ward)) return refusedFor('bad-ward');
  const { price, element, base, traits } = readWard(book, ward);
  if (!base) return refusedFor('ward-too-weak');
  const refusal = poemRefusal(book.hubRules.crafting.poem, poem);
  if (refusal) return refusedFor(refusal);
  const score = scorePoem(book.hubRules, poem, ward, { element, unlocked });
  return { ok: true, price, orb: { base: base.id, tier: 1, traits, score } };
}

export function craft(
  book: Rulebook,
  draft: Draft,
  order: Recipe & { readonly serial: number },
): Attempt {
  const { serial: id, orbs, orbsTaken } = draft;
  if (order.serial !== id) return 'stale-serial';
  const { seal, orbsMax } = book.hubRules.crafting;
  const closed = sealRefusal(draft, seal) ?? (orbs.length >= orbsMax ? 'orbs-full' : null);
  if (closed) return closed;
  const made = previewCraft(book, order, draft.unlocked);
  if (!made.ok) return made.refusal;
  const next = {
    ...draft,
    serial: id + 1,
    orbs: [...orbs, { id, ...made.orb }],
    orbsTaken: [...orbsTaken, id].slice(0, book.rules.campaign.orbsMax),
  };
  return paid(next, `craft:${id}`, 'OCHL', made.price);
}

/** Orbs are equal in kind, tier and traits. Their poems may differ. */
export function orbFusionRefusal(
  { crafting }: HubRules,
  orb: Omit<CraftedOrb, 'score'>,
  into: Omit<CraftedOrb, 'score'>,
): HubRefusal | null {
  const equal =
    orb.base === into.base && orb.tier === into.tier && orb.traits.join() === into.traits.join();
  if (orb.id === into.id || !equal) return 'not-twins';
  return into.tier >= crafting.tierMax ? 'top-tier' : null;
}

export function release(draft: Draft, id: number): Attempt {
  if (!draft.orbs.some((orb) => orb.id === id)) return 'no-such-orb';
  return {
    ...draft,
    orbs: draft.orbs.filter((orb) => orb.id !== id),
    orbsTaken: draft.orbsTaken.filter((taken) => taken !== id),
  };
}

/** `into` rises a tier, and keeps its poem and its picture. */
export function fuse(
  { hubRules }: Rulebook,
  draft: Draft,
  order: { readonly orb: number; readonly into: number },
): Attempt {
  const orb = draft.orbs.find(({ id }) => id === order.orb);
  const into = draft.orbs.find(({ id }) => id === order.into);
  if (!orb || !into) return 'no-such-orb';
  const risen = { ...into, tier: (into.tier + 1) as Tier };
  const orbs = draft.orbs.map((one) => (one === into ? risen : one));
  const orbsTaken = [...new Set(draft.orbsTaken.map((id) => (id === orb.id ? into.id : id)))];
  return orbFusionRefusal(hubRules, orb, into) ?? release({ ...draft, orbs, orbsTaken }, orb.id);
}

export function ticketOrbOf({ base, tier, traits, score }: NewOrb): TicketOrb {
  return { base, tier, traits, bonusPercent: score.bonusPercent };
}
