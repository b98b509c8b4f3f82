import { TICKS_PER_SECOND, inflated } from '@chaosforge/engine';
import type {
  AttackStyle,
  Grant,
  ItemSpec,
  MonsterSpec,
  Ruleset,
  SkillSpec,
  SynergySpec,
  Tier,
  WareSpec,
} from '@chaosforge/engine';
import { describeEffect, describeEffects, describeOutcome } from './effects.js';
import type { Phrase } from './phrase.js';

export function nameOfWare({ kind, id }: WareSpec): Phrase {
  return { key: `${kind === 'item' ? 'item' : 'fitting'}.${id}.name` };
}

/** The lines on an item's or a fitting's card. An orb's include what its chimera does. */
export function describeWare(rules: Ruleset, spec: WareSpec, tier: Tier = 1): Phrase[] {
  const own = describeEffects(rules, spec.effects, tier);
  if (spec.kind !== 'item' || !spec.chimera) return own;
  const chimera = describeEffects(rules, spec.chimera.effects, tier);
  return [...chimera.map((effect) => ({ key: 'effect.chimera', values: { effect } })), ...own];
}

/** The rules have one style, `thrown`, for both blows and missiles. Only a ranged weapon is thrown. */
export function describeStyle(style: AttackStyle, frame: ItemSpec['frame'] = null): Phrase {
  const melee = style === 'thrown' && frame?.classes[0] !== 'ranged';
  return { key: `style.${melee ? 'melee' : style}` };
}

export function describeMonster(rules: Ruleset, { archetype, effects }: MonsterSpec): Phrase[] {
  return describeEffects(rules, [...effects, ...archetype.effects]);
}

export function describeSkill(rules: Ruleset, { mana, cooldownTicks, outcome }: SkillSpec): Phrase {
  const seconds = cooldownTicks / TICKS_PER_SECOND;
  return {
    key: 'effect.skill',
    values: { mana, seconds, outcome: describeOutcome(rules, outcome) },
  };
}

/** What makes a synergy active. Its `effects` say what it then does. */
export function describeSynergy({ tags, links }: SynergySpec): Phrase {
  const values = {
    first: { key: `tag.${tags[0]}` },
    second: { key: `tag.${tags[1]}` },
    count: links,
  };
  return { key: links === 1 ? 'effect.synergyOne' : 'effect.synergyMany', values };
}

/** What a blessing or a ruin gives on `floor`, the floor that picking it opens. */
export function describeGrant(rules: Ruleset, grant: Grant, floor: number): Phrase {
  const key = `grant.${grant.kind}`;
  switch (grant.kind) {
    case 'aura':
      return describeEffect(rules, grant.effect);
    case 'favour':
      return { key: `grant.${grant.favour}`, values: { count: grant.count } };
    case 'stash':
      return { key, values: { count: grant.slots } };
    case 'ochl':
      return { key, values: { count: inflated(rules, grant.base, floor) } };
    case 'artifact':
      return { key, values: { rarity: { key: `rarity.${grant.rarity}` } } };
    case 'toll':
      return { key, values: { percent: grant.percent } };
    case 'wear':
      return { key, values: { count: grant.battles } };
    case 'oopart':
    case 'mend':
      return { key };
  }
}
