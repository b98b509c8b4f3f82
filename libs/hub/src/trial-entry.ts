import { FLOORS_PER_CHAPTER, MODES, chapterCountOf, entryAt, sumOf } from '@chaosforge/engine';
import type { HubMode, Outfit, Ruleset } from '@chaosforge/engine';
import { ticketOrbOf } from './crafting.js';
import { finished, paid, refusedFor } from './draft.js';
import type { HubRefusal, RefusedStep, AcceptedStep } from './draft.js';
import { levelOf } from './levels.js';
import { chapterUnlocked } from './rewards.js';
import { slotsOf, talentPercentOf } from './roster.js';
import type { CraftedOrb, Hub, HubContext, RosterMember, Rulebook } from './state.js';
import { caughtUp } from './step.js';
import { carryMaxOf } from './vault.js';

/** What a player chooses before a trial. A squad or orbs not named are those of the last one. */
export interface SquadSelection {
  readonly squad?: readonly number[];
  readonly orbs?: readonly number[];
  readonly carry?: number;
}

export interface TrialEntry extends SquadSelection {
  readonly runId: string;
  readonly mode: HubMode;
  readonly chapter: number;
}

export function entryFeeOf(
  { rules, hubRules }: Rulebook,
  mode: HubMode,
  chapter: number,
  squadSize: number,
  withSpecial = false,
): number {
  const { feePerMember, specialRetainer } = hubRules.entry;
  const overChapters = (fees: readonly number[]): number =>
    sumOf(fees.slice(chapter - 1, chapter - 1 + chapterCountOf(rules, mode)), (fee) => fee);
  return overChapters(feePerMember) * squadSize + (withSpecial ? overChapters(specialRetainer) : 0);
}

export function depthsOpen({ rules }: Rulebook, seals: readonly number[]): boolean {
  return seals.includes(rules.chapters.length);
}

export function depthsStartsOf({ chapters, campaign }: Ruleset): number[] {
  const starts = chapters.length - campaign.depthsChapters + 1;
  return chapters.slice(0, starts).map(({ chapter }) => chapter);
}

/** The squad used if the player names none. It is cut to the slots, as a level can be lost. */
export function usualSquadOf(book: Rulebook, hub: Hub): readonly number[] {
  return hub.squad.slice(0, slotsOf(book, hub));
}

function entryRefusal(book: Rulebook, hub: Hub, { mode, chapter }: TrialEntry): HubRefusal | null {
  const { rules } = book;
  const last = chapter + chapterCountOf(rules, mode) - 1;
  if (!rules.chapters[chapter - 1] || last > rules.chapters.length) return 'no-such-chapter';
  const open =
    MODES[mode].needsSeal === 'last'
      ? depthsOpen(book, hub.seals)
      : chapterUnlocked(chapter, hub.seals);
  if (!open) return 'chapter-locked';
  if (!hub.firstTrialDone && last > 1) return 'first-trial-needed';
  return hub.away === null ? null : 'trial-under-way';
}

/** The entries with these ids, or null if one is missing or named twice. */
function picked<T extends { id: number }>(list: readonly T[], ids: readonly number[]): T[] | null {
  const found = [...new Set(ids)].flatMap((id) => list.filter((entry) => entry.id === id));
  return found.length === ids.length ? found : null;
}

interface SelectedSquad {
  readonly members: readonly RosterMember[];
  readonly orbs: readonly CraftedOrb[];
  readonly carry: number;
}

function selectSquad(
  book: Rulebook,
  hub: Hub,
  selection: SquadSelection,
): SelectedSquad | HubRefusal {
  const members = picked(hub.roster, selection.squad ?? usualSquadOf(book, hub));
  if (!members?.length) return 'bad-squad';
  if (members.length > slotsOf(book, hub)) return 'squad-too-large';
  const orbs = picked(hub.orbs, selection.orbs ?? hub.orbsTaken);
  if (!orbs || orbs.length > book.rules.campaign.orbsMax) return 'bad-orbs';
  const { carry = 0 } = selection;
  if (!Number.isInteger(carry) || carry < 0 || carry > carryMaxOf(book, hub)) return 'bad-carry';
  return { members, orbs, carry };
}

function outfitOf(
  book: Rulebook,
  hub: Hub,
  { mode, chapter }: TrialEntry,
  selected: SelectedSquad,
): Outfit {
  const { rules, hubRules } = book;
  const summons = selected.members.some(({ position }) => rules.positions[position].summons);
  return {
    floors: hub.firstTrialDone
      ? FLOORS_PER_CHAPTER * chapterCountOf(rules, mode)
      : rules.campaign.firstTrialFloors,
    squad: selected.members.map((member) => ({
      position: member.position,
      talent: talentPercentOf(hubRules, member),
      special: member.special,
    })),
    purse: entryAt(rules.chapters, chapter - 1).stipend + selected.carry,
    campaign: {
      level: levelOf(rules, hub.balances.MERIT),
      locked: hubRules.unlocks
        .filter(({ kind, id }) => kind === 'ware' && !hub.unlocked.includes(id))
        .map(({ id }) => id),
      blessing: hub.blessing,
      orbs: summons ? selected.orbs.map(ticketOrbOf) : [],
    },
  };
}

/** Takes the fee and the carried Ochl, stops the vault, and says what the ticket is to hold. */
export function enterTrial(
  context: HubContext,
  hub: Hub,
  entry: TrialEntry,
): (AcceptedStep & { readonly outfit: Outfit }) | RefusedStep {
  const { runId, mode, chapter } = entry;
  const selected = entryRefusal(context, hub, entry) ?? selectSquad(context, hub, entry);
  if (typeof selected === 'string') return refusedFor(selected);
  const { members, orbs, carry } = selected;
  const special = members.some((member) => member.special);
  const fee = hub.firstTrialDone ? entryFeeOf(context, mode, chapter, members.length, special) : 0;
  const next = paid(caughtUp(context, hub), `entry:${runId}`, 'OCHL', fee + carry);
  if (typeof next === 'string') return refusedFor(next);
  const chosen = { squad: members.map(({ id }) => id), orbsTaken: orbs.map(({ id }) => id) };
  const outfit = outfitOf(context, hub, entry, selected);
  return { ...finished({ ...next, ...chosen, away: runId }), outfit };
}
