import type { Position, Tier } from '@chaosforge/engine';
import type { PoemScore } from '@chaosforge/hub';
import { request } from '@/api/request';
import { LOOKS, type Looks } from '@/art/looks';

export interface Vault {
  readonly ochl: number;
  readonly cap: number;
  readonly taxPercent: number;
  readonly perHour: number;
  /** A Campaign or Depths run is open, or waits for its verdict. */
  readonly paused: boolean;
  readonly nextAt: string | null;
  readonly fullAt: string | null;
  readonly carryMax: number;
}

export interface RosterMember {
  readonly id: number;
  readonly position: Position;
  readonly talent: string | null;
  readonly talentPercent: number;
  readonly special: boolean;
}

export interface Terms {
  readonly price: number;
  readonly sealNeeded: number;
  readonly open: boolean;
}

export interface RecruitOffer extends Terms {
  readonly position: Position;
  readonly special: boolean;
}

export interface Goal {
  readonly id: string;
  readonly deed: string;
  readonly goal: number;
  readonly progress: number;
  readonly gold: number;
  readonly cosmetic: string | null;
  readonly claimed: boolean;
}

export interface QuestList {
  readonly quests: readonly Goal[];
  readonly rerollsLeft: number;
  readonly resetsAt: string;
}

export interface HubEvent {
  readonly id: string;
  readonly title: string;
  readonly gold: number;
  readonly endsAt: string;
  readonly claimed: boolean;
}

export interface CosmeticOffer {
  readonly id: string;
  readonly price: number;
  readonly owned: boolean;
}

export interface Orb {
  readonly id: number;
  readonly base: string;
  readonly tier: Tier;
  readonly traits: readonly string[];
  readonly ward: readonly (string | null)[];
  /** Null once a moderator has removed it. */
  readonly poem: string | null;
  readonly score: PoemScore;
  /** Null until the worker has drawn it. */
  readonly pictureUrl: string | null;
}

export interface Hub {
  readonly now: string;
  readonly serial: number;
  readonly firstTrialDone: boolean;
  readonly inTrial: boolean;
  readonly meritXp: number;
  readonly level: number;
  readonly meritIntoLevel: number;
  readonly meritToNext: number | null;
  readonly battleSlots: number;
  readonly sigils: number;
  readonly gold: number;
  /** What the order that this answers has paid. */
  readonly goldGained: number;
  readonly seals: readonly number[];
  readonly fatigue: readonly { readonly species: string; readonly thousandths: number }[];
  readonly vault: Vault;
  readonly roster: readonly RosterMember[];
  readonly squad: readonly number[];
  readonly recruits: readonly RecruitOffer[];
  readonly promotion: Terms;
  readonly unlocked: readonly string[];
  readonly blessing: string | null;
  readonly attendance: {
    readonly claimed: boolean;
    readonly day: number;
    readonly rewards: readonly number[];
  };
  readonly dailyQuests: QuestList;
  readonly weeklyQuests: QuestList;
  readonly achievements: readonly Goal[];
  readonly events: readonly HubEvent[];
  readonly shop: {
    readonly featured: CosmeticOffer;
    readonly weekly: readonly CosmeticOffer[];
    readonly permanent: readonly CosmeticOffer[];
    readonly rotatesAt: string;
  };
  readonly cosmetics: readonly string[];
  readonly looks: Looks;
  readonly orbs: readonly Orb[];
  readonly orbsTaken: readonly number[];
}

const TERMS = 'price sealNeeded open';
const GOAL = 'id deed goal progress gold cosmetic claimed';
const QUESTS = `quests { ${GOAL} } rerollsLeft resetsAt`;
const OFFER = 'id price owned';
const FIELDS = `now serial firstTrialDone inTrial meritXp level meritIntoLevel meritToNext
  battleSlots sigils gold goldGained seals squad unlocked blessing cosmetics orbsTaken ${LOOKS}
  fatigue { species thousandths }
  vault { ochl cap taxPercent perHour paused nextAt fullAt carryMax }
  roster { id position talent talentPercent special }
  recruits { position special ${TERMS} } promotion { ${TERMS} }
  attendance { claimed day rewards }
  dailyQuests { ${QUESTS} } weeklyQuests { ${QUESTS} } achievements { ${GOAL} }
  events { id title gold endsAt claimed }
  shop { featured { ${OFFER} } weekly { ${OFFER} } permanent { ${OFFER} } rotatesAt }
  orbs {
    id base tier traits ward poem pictureUrl
    score { lines balance variety bearing total named codex bonusPercent }
  }`;

export const HUB = `query Hub { hub { ${FIELDS} } }`;

interface ValueOf {
  readonly 'Int!': number;
  readonly 'ID!': string;
  readonly 'String!': string;
  readonly String: string | null;
  readonly Boolean: boolean;
  readonly '[String]!': readonly (string | null)[];
}

/** Each mutation, with the types of its arguments. All of them answer with the whole hub. */
const ORDERS = {
  recruit: { position: 'String!', special: 'Boolean', serial: 'Int!' },
  promoteMember: { member: 'Int!' },
  dismissMember: { member: 'Int!' },
  unlock: { id: 'String!' },
  keepBlessing: { id: 'String' },
  claimAttendance: {},
  claimQuest: { id: 'String!' },
  rerollQuest: { id: 'String!' },
  claimAchievement: { id: 'String!' },
  claimEvent: { id: 'ID!' },
  redeemCoupon: { code: 'String!' },
  buyCosmetic: { id: 'String!' },
  wear: { kind: 'String!', id: 'String' },
  craftOrb: { ward: '[String]!', poem: 'String!', serial: 'Int!' },
  fuseOrbs: { orb: 'Int!', into: 'Int!' },
  releaseOrb: { orb: 'Int!' },
} as const satisfies Record<string, Record<string, keyof ValueOf>>;

export type HubMutation = keyof typeof ORDERS;
type Values<Types> = { readonly [Name in keyof Types]: ValueOf[Types[Name] & keyof ValueOf] };
export type ArgumentsOf<Name extends HubMutation> = Values<(typeof ORDERS)[Name]>;

export async function readHub(): Promise<Hub> {
  return (await request<{ hub: Hub }>(HUB)).hub;
}

export async function mutateHub<Name extends HubMutation>(
  name: Name,
  values: ArgumentsOf<Name>,
): Promise<Hub> {
  const types = Object.entries<string>(ORDERS[name]);
  const listed = (parts: string[]): string => (parts.length > 0 ? `(${parts.join(', ')})` : '');
  const declared = listed(types.map(([argument, type]) => `$${argument}: ${type}`));
  const passed = listed(types.map(([argument]) => `${argument}: $${argument}`));
  const mutation = `mutation Order${declared} { hub: ${name}${passed} { ${FIELDS} } }`;
  return (await request<{ hub: Hub }>(mutation, values)).hub;
}
