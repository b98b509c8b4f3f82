import type { BlessingSpec, Effect, Favour, Grant, RuinSpec } from '@chaosforge/engine';
import { does, on, per, satchel, seconds, self, squad } from '../kit/effects.js';

function favour(kind: Favour, count: number): Grant {
  return { kind: 'favour', favour: kind, count };
}

function aura(effect: Effect): Grant {
  return { kind: 'aura', effect: effect.kind === 'boost' ? squad(effect) : effect };
}

function blessing(pool: BlessingSpec['pool'], id: string, ...grants: Grant[]): BlessingSpec {
  return { kind: 'blessing', id, pool, grants };
}

export const blessings: readonly BlessingSpec[] = [
  blessing('grid', 'free_merge', favour('merges', 1)),
  blessing('grid', 'deep_pockets', { kind: 'stash', slots: 3 }, favour('cells', 1)),
  blessing('grid', 'loose_seams', favour('cells', 3)),
  blessing('grid', 'tinkers_touch', { kind: 'mend' }, favour('cells', 1)),
  blessing('grid', 'lost_and_found', { kind: 'artifact', rarity: 'rare' }),
  blessing('grid', 'close_ranks', aura(per('any', satchel('weapon', 'power', 7)))),
  blessing('grid', 'room_to_swing', aura(per('empty', satchel('weapon', 'haste', 9)))),
  blessing('grid', 'gem_setter', aura(per('gem', satchel('weapon', 'crit', 10)))),
  blessing('grid', 'shield_arm', aura(per('armour', satchel('weapon', 'haste', 20)))),

  blessing('boon', 'vigour', aura(self('hpPercent', 10))),
  blessing('boon', 'iron_skin', aura(self('defPercent', 25))),
  blessing('boon', 'keen_edges', aura(satchel('weapon', 'power', 10))),
  blessing('boon', 'quickening', aura(satchel('any', 'haste', 9))),
  blessing('boon', 'dawn_ward', aura(on('start', does('barrier', 'self', 10)))),
  blessing('boon', 'heavy_purse', { kind: 'ochl', base: 12 }),
  blessing('boon', 'merchants_favour', favour('rerolls', 3), { kind: 'ochl', base: 5 }),
  { ...blessing('boon', 'long_echo', aura(self('echoTicks', seconds(6)))), needsSkill: 'echo' },
  { ...blessing('boon', 'loud_echo', aura(self('echoShare', 25))), needsSkill: 'echo' },

  blessing('rare', 'out_of_time', { kind: 'oopart' }),
  blessing('rare', 'another_row', favour('rows', 1)),
  blessing('rare', 'twin_forges', favour('merges', 2)),
  blessing('rare', 'masterwork', { kind: 'artifact', rarity: 'legendary' }),
];

export const ruins: readonly RuinSpec[] = [
  {
    kind: 'ruin',
    id: 'sealed_vault',
    fates: [
      { percent: 45, grants: [{ kind: 'oopart' }] },
      { percent: 55, grants: [{ kind: 'toll', percent: 30 }] },
    ],
  },
  {
    kind: 'ruin',
    id: 'cold_forge',
    fates: [
      { percent: 55, grants: [favour('merges', 2)] },
      { percent: 45, grants: [{ kind: 'wear', battles: 1 }] },
    ],
  },
  {
    kind: 'ruin',
    id: 'whispering_well',
    fates: [
      { percent: 20, grants: [{ kind: 'oopart' }] },
      { percent: 45, grants: [{ kind: 'ochl', base: 20 }] },
      { percent: 35, grants: [aura(self('hpPercent', -8))] },
    ],
  },
];
