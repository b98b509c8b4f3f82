import { chance } from '../numbers/dice.js';
import { entryAt, percentOf } from '../numbers/exact.js';
import { resolveCasualties } from './casualties.js';
import { hurt, strike } from './damage.js';
import { foesOf, type Field, type Source, type Unit } from './field.js';
import { fireTrigger } from './outcomes.js';
import { heal } from './statuses.js';
import { aimAt, intercepted } from './targeting.js';

/** One shot of a weapon, or one blow of a creature, with its side effects and triggers. */
export function attack(field: Field, source: Source): void {
  const { unit, boosts } = source;
  const aimed = aimAt(field, unit, source.attack?.aim ?? 'front');
  if (!aimed) return;
  const target = intercepted(field, aimed);

  const critical = chance(field.dice, boosts.crit);
  const atkPercent = critical ? field.rules.battle.critPercent : 100;
  const hpBefore = target.hp;
  const damage = strike(field, source, target, 'attack', atkPercent, critical);

  if (field.tick < unit.echoUntil) queueEchoShot(field, source, target, damage);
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
  fireHitTriggers(field, source, target);
}

function fireHitTriggers(field: Field, source: Source, target: Unit): void {
  for (const trigger of source.unit.triggers) {
    const { when } = trigger;
    if (when.on === 'hit' && trigger.source === source) {
      if (++trigger.count % when.every === 0) fireTrigger(field, trigger, target);
    } else if (when.on === 'kill' && target.hp === 0) {
      fireTrigger(field, trigger, null);
    }
  }
  for (const trigger of target.triggers) {
    const { when } = trigger;
    if (when.on === 'struck' && target.hp > 0 && ++trigger.count % when.every === 0) {
      fireTrigger(field, trigger, source.unit);
    }
  }
}

function queueEchoShot(field: Field, source: Source, target: Unit, finalDamage: number): void {
  const { delayTicks, sharePercent } = field.rules.battle.echo;
  const damage = Math.max(1, percentOf(finalDamage, sharePercent + source.unit.boosts.echoShare));
  field.echoShots.push({ tick: field.tick + delayTicks, source, target, damage });
}

/** Lands the shots that Echoes repeat on this tick. If the target has fallen, another takes it. */
export function landEchoShots(field: Field): void {
  const { echoShots } = field;
  for (let shot = echoShots[0]; shot?.tick === field.tick; shot = echoShots[0]) {
    echoShots.shift();
    const { source, damage } = shot;
    const target = shot.target.hp > 0 ? shot.target : aimAt(field, source.unit, 'front');
    if (target) hurt(field, source, target, 'echo', damage);
    resolveCasualties(field);
  }
}
