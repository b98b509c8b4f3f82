import { amountAt, kitOf, sumOf, surroundingsOf } from '@chaosforge/engine';
import type { Member, RunState, Surroundings } from '@chaosforge/engine';
import { prowessOf } from './prowess.js';
import type { Prowess } from './prowess.js';
import { threatOf } from './threat.js';
import type { Threat } from './threat.js';

export interface Appraisal {
  /** Damage a second times toughness: twice as strong a squad beats twice the foe. */
  readonly strength: number;
  readonly upkeep: number;
}

/** What a point of talent adds to strength for each floor that is left to earn on. */
const TALENT_WORTH = 0.0007;

export function floorsLeftOf({ ticket, floorsWon }: RunState): number {
  return ticket.floors - floorsWon;
}

/** Appraises what a squad might become on one floor. A member that has not changed is not redone. */
export class Judge {
  readonly threat: Threat;
  private readonly known = new Map<Member, { auras: number; prowess: Prowess }>();

  constructor(state: RunState) {
    this.threat = threatOf(state);
  }

  appraise(state: RunState): Appraisal {
    const surroundings = surroundingsOf(state);
    let offence = 0;
    let toughness = 0;
    let upkeep = 0;
    let talent = 0;
    for (const member of state.members) {
      const prowess = this.prowessOf(member, surroundings);
      offence += prowess.offence;
      toughness += prowess.toughness;
      upkeep += prowess.upkeep;
      talent += prowess.talent;
    }
    const earnings = 1 + talent * TALENT_WORTH * (floorsLeftOf(state) - 1);
    return { strength: (offence + 1) * toughness * earnings, upkeep };
  }

  private prowessOf(member: Member, surroundings: Surroundings): Prowess {
    const auras = fingerprintOf(surroundings);
    const known = this.known.get(member);
    if (known?.auras === auras) return known.prowess;
    const prowess = prowessOf(kitOf(member, surroundings), surroundings, this.threat);
    this.known.set(member, { auras, prowess });
    return prowess;
  }
}

/** Within a floor auras only come, go or change in strength, and this number changes with them. */
function fingerprintOf({ auras }: Surroundings): number {
  return sumOf(auras, (aura) => 1000 + (aura.kind === 'boost' ? amountAt(aura.amount, 1) : 0));
}
