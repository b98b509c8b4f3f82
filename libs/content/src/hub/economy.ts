import { codex } from './codex.js';
import { cosmetics } from './cosmetics.js';
import type { EntryRules, GoldShopRules, RosterRules, UnlockSpec, VaultRules } from './types.js';

export const vault: VaultRules = {
  cap: { base: 10, perLevel: 6, perOchler: 4 },
  baseUnit: 1,
  periodMs: 10 * 60_000,
  taxPercentPerLevel: 1,
};

export const entry: EntryRules = {
  feePerMember: [2, 2, 3, 3, 4, 4, 5, 5, 6, 6],
  specialRetainer: [800, 800, 850, 1350, 1550, 1750, 2000, 2250, 2650, 3100],
  carry: { base: 5, perLevel: 5 },
};

export const roster: RosterRules = {
  max: 50,
  talents: [
    { id: 'spark', percent: 100, odds: 50 },
    { id: 'glow', percent: 110, odds: 28 },
    { id: 'flare', percent: 120, odds: 14 },
    { id: 'star', percent: 135, odds: 6 },
    { id: 'nova', percent: 150, odds: 2 },
  ],
  recruits: [
    { position: 'ochler', special: false, base: 8, step: 12, seal: 0 },
    { position: 'knight', special: false, base: 10, step: 20, seal: 0 },
    { position: 'mage', special: false, base: 12, step: 25, seal: 0 },
    { position: 'chimera_sage', special: false, base: 35, step: 35, seal: 1 },
    { position: 'ochler', special: true, base: 9000, step: 0, seal: 7 },
  ],
  promotion: { base: 50, step: 50, seal: 2 },
};

function priced(kind: UnlockSpec['kind'], sigils: number, ids: readonly string[]): UnlockSpec[] {
  return ids.map((id) => ({ kind, id, sigils }));
}

export const unlocks: readonly UnlockSpec[] = [
  ...priced('ware', 20, ['ashwolf_orb', 'kitehare_orb', 'adderhog_orb', 'shellhound_orb']),
  ...priced('ware', 40, ['tide_trident', 'siege_crossbow', 'hex_grimoire', 'echo_bell']),
  ...priced('ware', 90, ['quake_hammer', 'storm_longbow', 'war_banner']),
  ...priced('ware', 180, ['void_scythe', 'dragon_cannon']),
  ...priced('blessing', 30, ['deep_pockets']),
  ...priced('blessing', 80, ['loose_seams']),
  ...priced('blessing', 160, ['free_merge']),
  ...priced(
    'poem',
    60,
    codex.map(({ id }) => id),
  ),
  ...priced(
    'cosmetic',
    300,
    cosmetics.filter(({ set }) => set.source === 'sigils').map(({ id }) => id),
  ),
];

export const attendance: readonly number[] = [5, 5, 10, 10, 10, 15, 25];

export const shop: GoldShopRules = {
  featured: { kind: 'member', price: 1500 },
  weeklyPrice: 600,
  permanentPrice: 250,
};
