import { TICKS_PER_SECOND, amountAt, gradedStat, isPicked } from '@chaosforge/engine';
import type { Attack, Kit, TriggerTiming, Outcome, Piece, Surroundings } from '@chaosforge/engine';
import type { Threat } from './threat.js';

// Cheap heuristics. Only `BattleSearch` runs real battles.

/** What one member brings to a battle. */
export interface CombatEstimate {
  /** Damage a second. */
  offence: number;
  /** The ATK that it takes to bring the member down. */
  toughness: number;
  readonly upkeep: number;
  /** Points of talent beyond the member's own. */
  readonly talent: number;
}

const BATTLE_SECONDS = 15;
const FOES_AT_ONCE = 2.2;
const ALLIES = 3;
const BACK_ROW_EXPOSURE = 0.55;

interface Sums {
  damage: number;
  /** HP healed or shielded over a battle. */
  sustain: number;
  /** Extra shares of the member's own damage, and of its toughness. */
  tempo: number;
  cover: number;
}

function through(atk: number, def: number): number {
  return atk > 0 ? (atk * atk) / (atk + def) : 0;
}

function uptimeOf(piece: Piece, threat: Threat): number {
  let uptime = 1;
  for (const { pick, share } of threat.jams) if (isPicked(piece, pick)) uptime *= 1 - share;
  return uptime;
}

function attackOf({ item: { spec } }: Piece): Attack | undefined {
  return spec.attack ?? spec.chimera?.attack;
}

class Estimator {
  private readonly sums: Sums = { damage: 0, sustain: 0, tempo: 0, cover: 0 };

  constructor(
    private readonly kit: Kit,
    private readonly surroundings: Surroundings,
    private readonly threat: Threat,
  ) {}

  finish(): CombatEstimate {
    const { kit, sums, threat } = this;
    const { member, boosts } = kit;
    let chimeras = 0;
    for (const piece of kit.pieces) {
      const { chimera, attack } = piece.item.spec;
      if (attack) this.addAttacks(piece);
      else if (chimera && chimeras++ < this.surroundings.rules.battle.chimerasMax)
        this.addChimera(piece);
    }
    for (const { trigger, amount, piece } of kit.triggers) {
      const potent = amount * (1 + (piece?.boosts.potency ?? 0) / 100);
      this.addOutcome(
        trigger.outcome,
        potent * this.timesOf(trigger.when, piece),
        piece,
        kit.hpMax,
      );
    }
    if (member.spec.skill?.outcome.kind === 'echo') {
      const share = (this.surroundings.rules.battle.echo.sharePercent + boosts.echoShare) / 100;
      sums.tempo += share * (0.65 + Math.min(0.3, (boosts.manaRate + boosts.echoTicks) / 600));
    }

    const front = member.row === 'front';
    const exposure = front
      ? 1 + (member.spec.intercepts ? boosts.intercept / 400 : 0)
      : BACK_ROW_EXPOSURE;
    const guards = (boosts.guardThrown * 3 + boosts.guardShot + boosts.guardCast) / 500;
    const hardness = (1 + kit.def / threat.atk) * (1 + sums.cover + guards);
    let backlash = 0;
    for (const { pick, atk } of threat.backlashes) {
      for (const piece of kit.pieces) if (isPicked(piece, pick)) backlash += atk * BATTLE_SECONDS;
    }
    const whole = (kit.hpMax + sums.sustain) * hardness * exposure;
    const thorns = ((kit.def * boosts.thorns) / 100) * (front ? 1 : 0.2);
    return {
      offence: sums.damage * (1 + sums.tempo) + thorns,
      toughness: (whole * whole) / (whole + backlash * 0.6),
      upkeep: kit.upkeep,
      talent: member.spec.condenses ? boosts.talent : 0,
    };
  }

  private shotsPerSecond(piece: Piece): number {
    const spd = attackOf(piece)?.spd ?? 0;
    const pace = (1 + piece.boosts.haste / 100) * uptimeOf(piece, this.threat);
    return (spd * pace * TICKS_PER_SECOND) / this.surroundings.rules.battle.attackCharge;
  }

  private hit(piece: Piece, atkShare: number): number {
    const { threat } = this;
    const style = piece.item.spec.attack?.style;
    const atk = piece.atk * atkShare * (style ? threat.styles[style] : 1);
    const def = threat.def * Math.max(0, 1 - piece.boosts.pierce / 100);
    return through(atk, def) * threat.multipliers[piece.element ?? 'none'];
  }

  private damagePerSecond(piece: Piece): number {
    const { crit, splash } = piece.boosts;
    const main = this.hit(piece, 1) * (1 + Math.min(100, crit) / 110);
    return (
      (main + (splash > 0 ? this.hit(piece, splash / 100) * 0.65 : 0)) * this.shotsPerSecond(piece)
    );
  }

  private addAttacks(piece: Piece): void {
    const damage = this.damagePerSecond(piece);
    this.sums.damage += damage;
    this.sums.sustain += (damage * BATTLE_SECONDS * piece.boosts.lifesteal) / 250;
  }

  private addChimera(piece: Piece): void {
    const { spec, tier } = piece.item;
    if (!spec.chimera) return;
    const hp = gradedStat(this.surroundings, piece, spec.chimera.hp, this.kit.boosts.chimeraPower);
    const front = spec.chimera.row === 'front';
    this.sums.damage += this.damagePerSecond(piece) * (front ? 0.6 : 0.9);
    this.sums.sustain += hp * (front ? 1.5 : 0.4);
    for (const effect of spec.chimera.effects) {
      if (effect.kind !== 'trigger') {
        this.sums.damage += this.damagePerSecond(piece) * 0.15;
        continue;
      }
      const amount = amountAt(effect.outcome.amount, tier) * this.timesOf(effect.when, piece);
      this.addOutcome(effect.outcome, amount * 0.7, piece, hp);
    }
  }

  /** How often a trigger fires in one battle. */
  private timesOf(when: TriggerTiming, piece: Piece | null): number {
    switch (when.on) {
      case 'timer': {
        const pace = piece ? (1 + piece.boosts.haste / 100) * uptimeOf(piece, this.threat) : 1;
        return (BATTLE_SECONDS * TICKS_PER_SECOND * pace) / when.ticks;
      }
      case 'hit':
        return piece ? (BATTLE_SECONDS * this.shotsPerSecond(piece)) / when.every : 0;
      case 'struck':
        return (this.kit.member.row === 'front' ? 16 : 4) / when.every;
      default:
        return 0.9;
    }
  }

  /** `total` is the outcome's amount, summed over a battle. */
  private addOutcome(
    { kind, target, amount }: Outcome,
    total: number,
    piece: Piece | null,
    hpMax: number,
  ): void {
    const { sums } = this;
    const reach = target === 'foes' ? FOES_AT_ONCE : target === 'allies' ? ALLIES : 1;
    const perSecond = (total * reach) / 100 / BATTLE_SECONDS;
    switch (kind) {
      case 'strike': {
        const share = amountAt(amount, 1) / 100;
        if (piece) sums.damage += (this.hit(piece, share) * perSecond) / share;
        break;
      }
      case 'burn':
        sums.damage += (piece?.atk ?? 0) * perSecond * 1.6;
        break;
      case 'poison':
        sums.damage += (piece?.atk ?? 0) * perSecond * 3.5;
        break;
      case 'heal':
      case 'barrier':
      case 'revive':
        sums.sustain += hpMax * perSecond * BATTLE_SECONDS * 0.8;
        break;
      case 'slow':
      case 'stagger':
        sums.cover += Math.min(0.4, perSecond * 1.2);
        break;
      case 'invulnerable':
        sums.cover += total / TICKS_PER_SECOND / BATTLE_SECONDS;
        break;
      case 'rally':
        sums.tempo += perSecond * 3;
        break;
      case 'sunder':
        sums.tempo += Math.min(0.25, perSecond);
        break;
      case 'fury':
        if (piece) sums.damage += (this.damagePerSecond(piece) * total) / 200;
        break;
      case 'charge':
        for (const other of piece?.neighbours ?? []) {
          if (other.item.spec.attack) sums.damage += this.hit(other, 1) * perSecond;
        }
        break;
      default:
        break;
    }
  }
}

export function combatEstimateOf(
  kit: Kit,
  surroundings: Surroundings,
  threat: Threat,
): CombatEstimate {
  return new Estimator(kit, surroundings, threat).finish();
}
