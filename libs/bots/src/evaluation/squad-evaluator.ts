import {
  amountAt,
  floorsLeftOf,
  kitOf,
  sumOf,
  surroundingsOf,
  survivesLosses,
} from '@chaosforge/engine';
import type { Member, RunState, Surroundings } from '@chaosforge/engine';
import { combatEstimateOf, type CombatEstimate } from './combat-estimate.js';
import { threatOf, type Threat } from './threat.js';

export interface Evaluation {
  /** Damage a second times toughness: twice as strong a squad beats twice the foe. */
  readonly strength: number;
  readonly upkeep: number;
  /** Points of talent that items add to the ochlers' own. */
  readonly talent: number;
}

/** What a point of talent adds to strength for each floor that is left to earn on. */
const TALENT_WORTH = 0.0007;

/** A race is won on ticks, so damage counts for this much more there, and toughness for less. */
const RACE_HASTE = 0.6;

/** Scores candidate squads for one floor, caching the estimate of each unchanged member. */
export class SquadEvaluator {
  readonly threat: Threat;
  private readonly known = new Map<Member, { auras: number; estimate: CombatEstimate }>();

  constructor(state: RunState) {
    this.threat = threatOf(state);
  }

  evaluate(state: RunState): Evaluation {
    const surroundings = surroundingsOf(state);
    let offence = 0;
    let toughness = 0;
    let upkeep = 0;
    let talent = 0;
    for (const member of state.members) {
      const estimate = this.combatEstimateOf(member, surroundings);
      offence += estimate.offence;
      toughness += estimate.toughness;
      upkeep += estimate.upkeep;
      talent += estimate.talent;
    }
    const earnings = 1 + talent * TALENT_WORTH * (floorsLeftOf(state) - 1);
    const haste = survivesLosses(state.ticket) ? ((offence + 1) / toughness) ** RACE_HASTE : 1;
    return { strength: (offence + 1) * toughness * earnings * haste, upkeep, talent };
  }

  private combatEstimateOf(member: Member, surroundings: Surroundings): CombatEstimate {
    const auras = fingerprintOf(surroundings);
    const known = this.known.get(member);
    if (known?.auras === auras) return known.estimate;
    const estimate = combatEstimateOf(kitOf(member, surroundings), surroundings, this.threat);
    this.known.set(member, { auras, estimate });
    return estimate;
  }
}

/** Within a floor auras only come, go or change in strength, and this number changes with them. */
function fingerprintOf({ auras }: Surroundings): number {
  return sumOf(auras, (aura) => 1000 + (aura.kind === 'boost' ? amountAt(aura.amount, 1) : 0));
}
