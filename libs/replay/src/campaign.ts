import { FLOORS_PER_CHAPTER, MODES, battleSlotsOf, chapterCountOf } from '@chaosforge/engine';
import type { CampaignTerms, ChapterSpec, Ruleset, Ticket, TicketOrb } from '@chaosforge/engine';

/* A replay cannot prove what its player owned, so these check only what any player could bring. */

function isFirstTrial({ campaign }: Ruleset, { stipend }: ChapterSpec, ticket: Ticket): boolean {
  const [member, ...others] = ticket.squad;
  const alone = member?.position === 'ochler' && others.length === 0;
  const short = ticket.chapter === 1 && ticket.floors === campaign.firstTrialFloors;
  return MODES[ticket.mode].hasFirstTrial && short && alone && ticket.purse === stipend;
}

function floorsFault(rules: Ruleset, spec: ChapterSpec, ticket: Ticket): string | null {
  const { mode, floors } = ticket;
  const usual = FLOORS_PER_CHAPTER * chapterCountOf(rules, mode);
  if (floors === usual || isFirstTrial(rules, spec, ticket)) return null;
  return `${mode} has ${usual} floors, not ${floors}.`;
}

function squadFault(rules: Ruleset, { squad }: Ticket, level: number): string | null {
  if (level > rules.levels.max) return `There is no level ${level}.`;
  const slots = battleSlotsOf(rules, level);
  if (squad.length > slots) return `Level ${level} takes a squad of ${slots} at most.`;
  if (squad.some(({ talent }) => talent > rules.campaign.talentPercentMax)) {
    return `No talent is above ${rules.campaign.talentPercentMax}%.`;
  }
  const specials = squad.filter(({ special }) => special);
  if (specials.length > 1 || specials.some(({ position }) => position !== 'ochler')) {
    return 'Only one member can be special, and only an ochler.';
  }
  return null;
}

function purseFault({ campaign }: Ruleset, { stipend }: ChapterSpec, purse: number): string | null {
  if (purse >= stipend && purse <= stipend + campaign.carryMax) return null;
  return `The purse is the stipend of ${stipend} and at most ${campaign.carryMax} more.`;
}

/** Common artifacts are never locked, so that a shop always has something to sell. */
function lockedFault({ items }: Ruleset, locked: readonly string[]): string | null {
  const lockable = items.filter(
    ({ origin, rarity }) => origin === 'orb' || (origin === 'artifact' && rarity !== 'common'),
  );
  const odd = locked.find((id) => !lockable.some((spec) => spec.id === id));
  return odd === undefined ? null : `${odd} cannot be locked.`;
}

function isCraftable({ items, campaign }: Ruleset, orb: TicketOrb): boolean {
  const traits = campaign.traits.filter(({ id }) => orb.traits.includes(id));
  return (
    items.some(({ id, chimera }) => id === orb.base && chimera) &&
    traits.length === orb.traits.length &&
    traits.length <= campaign.traitsMax &&
    orb.bonusPercent <= campaign.poemBonusPercentMax
  );
}

function blessingAndOrbsFault(rules: Ruleset, { blessing, orbs }: CampaignTerms): string | null {
  const { blessings, orbsMax } = rules.campaign;
  if (blessing !== null && !blessings.includes(blessing)) return `${blessing} cannot be kept.`;
  if (orbs.length > orbsMax) return `A trial takes ${orbsMax} crafted orbs at most.`;
  const odd = orbs.find((orb) => !isCraftable(rules, orb));
  return odd ? `No such ${odd.base} can be crafted.` : null;
}

/** Why no hub could have issued this Campaign or Depths ticket, or null if one could. */
export function campaignFault(rules: Ruleset, spec: ChapterSpec, ticket: Ticket): string | null {
  const { campaign, mode } = ticket;
  if (!campaign) return `A ${mode} ticket must say what it brings from the hub.`;
  return (
    floorsFault(rules, spec, ticket) ??
    squadFault(rules, ticket, campaign.level) ??
    purseFault(rules, spec, ticket.purse) ??
    lockedFault(rules, campaign.locked) ??
    blessingAndOrbsFault(rules, campaign)
  );
}
