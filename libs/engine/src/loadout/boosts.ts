import type { ItemStat, UnitStat } from '../rules/effects.js';

export type ItemBoosts = Record<ItemStat, number>;
export type UnitBoosts = Record<UnitStat, number>;

export function noItemBoosts(): ItemBoosts {
  return {
    power: 0,
    temper: 0,
    haste: 0,
    pierce: 0,
    crit: 0,
    lifesteal: 0,
    splash: 0,
    potency: 0,
    thrift: 0,
    preserve: 0,
  };
}

export function noUnitBoosts(): UnitBoosts {
  return {
    hp: 0,
    def: 0,
    hpPercent: 0,
    defPercent: 0,
    thorns: 0,
    manaRate: 0,
    intercept: 0,
    echoTicks: 0,
    echoShare: 0,
    talent: 0,
    chimeraPower: 0,
    tenacity: 0,
    guardThrown: 0,
    guardShot: 0,
    guardCast: 0,
  };
}
