import {
  TICKS_PER_SECOND,
  TIERS,
  attackTicksOf,
  baseDamage,
  chapterAt,
  floorRow,
  footprintOf,
  kitOf,
  newItem,
  placedAt,
  sumOf,
} from '@chaosforge/engine';
import type { ItemSpec, Member, Ruleset, Tier } from '@chaosforge/engine';

export interface TierRow {
  readonly tier: Tier;
  readonly damagePerSecond: number;
  readonly secondsToKill: number;
}

/** The plain attacks of a weapon that lies alone, against the floor's base DEF. */
function damagePerSecondOf(rules: Ruleset, spec: ItemSpec, tier: Tier, floor: number): number {
  const member: Member = {
    spec: rules.positions.knight,
    recruit: { position: 'knight', talent: 100, special: false },
    row: 'front',
    cells: footprintOf(spec.shape).cells,
    cellsBought: 0,
    satchel: [placedAt(newItem(1, spec, tier, 0), { x: 0, y: 0, turns: 0 })],
  };
  const { gradePercent } = chapterAt(rules, floor);
  const [piece] = kitOf(member, { rules, gradePercent, auras: [] }).pieces;
  if (!piece || !spec.attack) return 0;
  const damage = baseDamage(piece.atk, floorRow(rules, floor).def);
  return (damage * TICKS_PER_SECOND) / attackTicksOf(rules, spec.attack, piece.boosts);
}

/** The mean weapon of each tier, against a monster with the floor's base figures. */
export function tierTableOf(rules: Ruleset, floor: number): TierRow[] {
  const weapons = rules.items.filter(({ attack }) => attack);
  return TIERS.map((tier) => {
    const damagePerSecond =
      sumOf(weapons, (spec) => damagePerSecondOf(rules, spec, tier, floor)) / weapons.length;
    return { tier, damagePerSecond, secondsToKill: floorRow(rules, floor).hp / damagePerSecond };
  });
}
