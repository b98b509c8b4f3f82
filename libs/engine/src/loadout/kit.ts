import { isBroken } from '../goods.js';
import { sumOf } from '../numbers/exact.js';
import { chapterAt, statAtTier } from '../numbers/formulas.js';
import type { Effect } from '../rules/effects.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { Element } from '../rules/vocabulary.js';
import type { SynergySpec } from '../rules/wares.js';
import type { Member, RunState } from '../state.js';
import { applyEffects, scaled, type EffectTotals } from './apply-effects.js';
import { noUnitBoosts } from './boosts.js';
import { linksOf, resonanceOf, upkeepOf } from './links.js';
import { piecesOf, strengthPercentOf, type Piece } from './pieces.js';

/** A member with its satchel's effects applied: the final numbers that a battle starts from. */
export interface Kit extends EffectTotals {
  readonly member: Member;
  readonly hpMax: number;
  readonly def: number;
  readonly resonance: Element | null;
  readonly synergies: readonly SynergySpec[];
  readonly upkeep: number;
}

/** What affects a kit besides its own satchel. */
export interface Surroundings {
  readonly rules: Ruleset;
  readonly gradePercent: number;
  readonly auras: readonly Effect[];
}

export function surroundingsOf({ rules, floor, auras, members }: RunState): Surroundings {
  const shared = [...auras];
  for (const member of members) {
    for (const { item } of member.satchel) {
      for (const effect of item.spec.effects) {
        if (effect.kind !== 'boost' || effect.reach !== 'squad' || isBroken(item)) continue;
        const strength = strengthPercentOf(rules, member, item);
        shared.push({ ...effect, amount: scaled(effect.amount, item.tier, strength) });
      }
    }
  }
  return { rules, gradePercent: chapterAt(rules, floor).gradePercent, auras: shared };
}

export function kitsOf(state: RunState): Kit[] {
  const surroundings = surroundingsOf(state);
  return state.members.map((member) => kitOf(member, surroundings));
}

/** What the next battle will cost. */
export function squadUpkeepOf(state: RunState): number {
  return sumOf(kitsOf(state), (kit) => kit.upkeep);
}

export function kitOf(member: Member, surroundings: Surroundings): Kit {
  const { rules, gradePercent, auras } = surroundings;
  const pieces = piecesOf(rules, member);
  const synergies = rules.synergies.filter((synergy) => linksOf(synergy, pieces) >= synergy.links);

  const totals: EffectTotals = { pieces, boosts: noUnitBoosts(), wards: [], triggers: [] };
  for (const piece of pieces) {
    applyEffects(totals, piece.item.spec.effects, piece.item.tier, piece);
    for (const { spec, tier } of piece.item.fittings)
      applyEffects(totals, spec.effects, tier, piece);
  }
  for (const synergy of synergies) applyEffects(totals, synergy.effects, 1, null);
  applyEffects(totals, auras, 1, null);

  const { boosts, wards, triggers } = totals;
  let hpHundredths = (member.spec.hp + boosts.hp) * 100;
  let defHundredths = (member.spec.def + boosts.def) * 100;
  let upkeep = 0;
  for (const piece of pieces) {
    const { spec, tier } = piece.item;
    hpHundredths += statAtTier(rules, spec.hp, tier) * piece.strengthPercent;
    defHundredths += statAtTier(rules, spec.def, tier) * piece.strengthPercent;
    const bonus = piece.boosts.power + (spec.chimera ? boosts.chimeraPower : 0);
    piece.atk = gradedStat(surroundings, piece, spec.atk, bonus);
    upkeep += piece.upkeep = upkeepOf(rules, member.spec, synergies, piece);
  }

  const resonance = resonanceOf(rules, pieces);
  const resonancePercent = resonance ? 100 + rules.gear.resonance.percent : 100;
  const finish = (hundredths: number, bonusPercent: number): number =>
    Math.floor((hundredths * (100 + bonusPercent) * resonancePercent * gradePercent) / 1e8);
  const hpMax = Math.max(1, finish(hpHundredths, boosts.hpPercent));
  const def = Math.max(0, finish(defHundredths, boosts.defPercent));
  return { member, pieces, boosts, wards, triggers, hpMax, def, resonance, synergies, upkeep };
}

/** An item's ATK, or its chimera's HP or DEF. The grade comes last, and it is rounded once. */
export function gradedStat(
  { rules, gradePercent }: Surroundings,
  { item, boosts, strengthPercent }: Piece,
  base: number,
  bonusPercent: number,
): number {
  const stat = statAtTier(rules, base, item.tier);
  const percents = (100 + boosts.temper) * Math.max(0, 100 + bonusPercent) * strengthPercent;
  return Math.floor((stat * percents * gradePercent) / 1e8);
}
