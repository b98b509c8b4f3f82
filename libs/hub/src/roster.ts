import type { Hire, HubRules } from '@chaosforge/content';
import { battleSlotsOf, entryAt, entryWithId, pickWeighted } from '@chaosforge/engine';
import type { Position } from '@chaosforge/engine';
import { paid, type Attempt, type Draft, type HubRefusal } from './draft.js';
import { levelOf } from './levels.js';
import type { Hub, HubContext, RosterMember, Rulebook } from './state.js';

type Kind = Pick<RosterMember, 'position' | 'special'>;

export interface HireOffer {
  readonly price: number;
  readonly sealNeeded: number;
  readonly open: boolean;
}

export function ochlersOf({ roster }: Pick<Hub, 'roster'>): RosterMember[] {
  return roster.filter(({ position }) => position === 'ochler');
}

export function talentPercentOf({ roster }: HubRules, { talent }: RosterMember): number {
  return talent === null ? 100 : entryWithId(roster.talents, talent).percent;
}

export function slotsOf({ rules }: Rulebook, hub: Hub): number {
  return battleSlotsOf(rules, levelOf(rules, hub.balances.MERIT));
}

/** Why something that needs this seal, or none if it is 0, is still closed. */
export function sealRefusal(hub: Hub, seal: number): HubRefusal | null {
  if (!hub.firstTrialDone) return 'first-trial-needed';
  return seal === 0 || hub.seals.includes(seal) ? null : 'seal-needed';
}

function countOf({ roster }: Hub, kind: Kind): number {
  return roster.filter((one) => one.position === kind.position && one.special === kind.special)
    .length;
}

function offerOf(hub: Hub, { base, step, seal }: Hire, kind: Kind): HireOffer {
  const price = base + step * countOf(hub, kind);
  return { price, sealNeeded: seal, open: sealRefusal(hub, seal) === null };
}

/** There is only one special ochler, who is not on offer while in the roster. */
export function recruitOffersOf({ hubRules }: Rulebook, hub: Hub): (Kind & HireOffer)[] {
  return hubRules.roster.recruits
    .filter((hire) => !hire.special || countOf(hub, hire) === 0)
    .map((hire) => ({
      position: hire.position,
      special: hire.special,
      ...offerOf(hub, hire, hire),
    }));
}

export function promotionOfferOf({ hubRules }: Rulebook, hub: Hub): HireOffer {
  return offerOf(hub, hubRules.roster.promotion, { position: 'magnum', special: false });
}

/** Adds a member to the roster, and to the squad if there is a slot. */
export function withNewMember(
  book: Rulebook,
  draft: Draft,
  member: Omit<RosterMember, 'id'>,
): Draft {
  const { serial: id, roster, squad } = draft;
  return {
    ...draft,
    serial: id + 1,
    roster: [...roster, { id, ...member }],
    squad: squad.length < slotsOf(book, draft) ? [...squad, id] : squad,
  };
}

function talentFor({ hubRules, dice }: HubContext, { position, special }: Kind): string | null {
  const { talents } = hubRules.roster;
  if (position !== 'ochler') return null;
  if (special) return entryAt(talents, talents.length - 1).id;
  return pickWeighted(dice, talents, ({ odds }) => odds).id;
}

export function recruit(
  context: HubContext,
  draft: Draft,
  order: { readonly position: string; readonly special?: boolean; readonly serial: number },
): Attempt {
  if (order.serial !== draft.serial) return 'stale-serial';
  const offer = recruitOffersOf(context, draft).find(
    ({ position, special }) => position === order.position && special === (order.special ?? false),
  );
  if (!offer) return 'no-such-recruit';
  if (draft.roster.length >= context.hubRules.roster.max) return 'roster-full';
  const next =
    sealRefusal(draft, offer.sealNeeded) ??
    paid(draft, `recruit:${draft.serial}`, 'OCHL', offer.price);
  if (typeof next === 'string') return next;
  const { position, special } = offer;
  return withNewMember(context, next, { position, special, talent: talentFor(context, offer) });
}

/** One ochler always stays, so that a vault can always fill again. */
function removableMember(draft: Draft, id: number): RosterMember | HubRefusal {
  const member = draft.roster.find((one) => one.id === id);
  if (!member) return 'no-such-member';
  return member.position === 'ochler' && ochlersOf(draft).length === 1 ? 'last-ochler' : member;
}

export function promote(book: Rulebook, draft: Draft, id: number): Attempt {
  const member = removableMember(draft, id);
  if (typeof member === 'string') return member;
  if (member.position !== 'ochler' || member.special) return 'not-promotable';
  const { price, sealNeeded } = promotionOfferOf(book, draft);
  const next = sealRefusal(draft, sealNeeded) ?? paid(draft, `promote:${id}`, 'OCHL', price);
  if (typeof next === 'string') return next;
  const position: Position = 'magnum';
  const magnum = { ...member, position, talent: null };
  return { ...next, roster: next.roster.map((one) => (one === member ? magnum : one)) };
}

export function dismiss(draft: Draft, id: number): Attempt {
  const member = removableMember(draft, id);
  if (typeof member === 'string') return member;
  const roster = draft.roster.filter((one) => one !== member);
  const squad = draft.squad.filter((one) => one !== id);
  return { ...draft, roster, squad: squad.length > 0 ? squad : [entryAt(roster, 0).id] };
}
