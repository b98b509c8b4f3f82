import { chance } from '../numbers/dice.js';
import { entryAt, percentOf } from '../numbers/exact.js';
import { settle } from './casualties.js';
import { hurt, strike } from './damage.js';
import { foesOf } from './field.js';
import type { Field, Source, Unit } from './field.js';
import { fire } from './outcomes.js';
import { heal } from './statuses.js';
import { aimAt, intercepted } from './targeting.js';

/** One shot of a weapon, or one blow of a creature, with all that hangs on it. */
export function attack(field: Field, source: Source): void {
  const { unit, boosts } = source;
  const aimed = aimAt(field, unit, source.attack?.aim ?? 'front');
  if (!aimed) return;
  const target = intercepted(field, aimed);

  const critical = chance(field.dice, boosts.crit);
  const atkPercent = critical ? field.rules.battle.critPercent : 100;
  const hpBefore = target.hp;
  const damage = strike(field, source, target, 'attack', atkPercent, critical);

  if (field.tick < unit.echoUntil) queueRepeat(field, source, target, damage);
  if (boosts.lifesteal > 0) {
    heal(field, source, unit, percentOf(hpBefore - target.hp, boosts.lifesteal));
  }
  if (boosts.splash > 0) {
    const second = foesOf(field, unit).find((foe) => foe !== target);
    if (second) strike(field, source, second, 'splash', boosts.splash);
  }
  if (target.boosts.thorns > 0) {
    const thorns = Math.max(1, percentOf(target.def, target.boosts.thorns));
    hurt(field, entryAt(target.sources, 0), unit, 'thorns', thorns);
  }
  react(field, source, target);
}

function react(field: Field, source: Source, target: Unit): void {
  for (const reflex of source.unit.reflexes) {
    const { when } = reflex;
    if (when.on === 'hit' && reflex.source === source) {
      if (++reflex.count % when.every === 0) fire(field, reflex, target);
    } else if (when.on === 'kill' && target.hp === 0) {
      fire(field, reflex, null);
    }
  }
  for (const reflex of target.reflexes) {
    const { when } = reflex;
    if (when.on === 'struck' && target.hp > 0 && ++reflex.count % when.every === 0) {
      fire(field, reflex, source.unit);
    }
  }
}

function queueRepeat(field: Field, source: Source, target: Unit, finalDamage: number): void {
  const { delayTicks, sharePercent } = field.rules.battle.echo;
  const damage = Math.max(1, percentOf(finalDamage, sharePercent + source.unit.boosts.echoShare));
  field.repeats.push({ tick: field.tick + delayTicks, source, target, damage });
}

/** Lands the shots that Echoes repeat on this tick. If the target has fallen, another takes it. */
export function landRepeats(field: Field): void {
  const { repeats } = field;
  for (let repeat = repeats[0]; repeat?.tick === field.tick; repeat = repeats[0]) {
    repeats.shift();
    const { source, damage } = repeat;
    const target = repeat.target.hp > 0 ? repeat.target : aimAt(field, source.unit, 'front');
    if (target) hurt(field, source, target, 'echo', damage);
    settle(field);
  }
}
