import type { Frame } from '@chaosforge/engine';

export const FRAMES = {
  dagger: { classes: ['melee', 'blade', 'dagger'], sockets: ['edge', 'grip'] },
  sword: { classes: ['melee', 'blade', 'sword'], sockets: ['edge', 'guard', 'grip'] },
  maul: { classes: ['melee', 'hammer', 'maul'], sockets: ['head', 'grip'] },
  polearm: { classes: ['melee', 'reach', 'polearm'], sockets: ['edge', 'head', 'grip'] },
  whip: { classes: ['melee', 'reach', 'whip'], sockets: ['head', 'grip'] },
  sling: { classes: ['ranged', 'bow', 'sling'], sockets: ['string'] },
  shortbow: { classes: ['ranged', 'bow', 'shortbow'], sockets: ['string', 'grip'] },
  longbow: { classes: ['ranged', 'bow', 'longbow'], sockets: ['string', 'sight', 'grip'] },
  crossbow: { classes: ['ranged', 'engine', 'crossbow'], sockets: ['string', 'sight'] },
  cannon: { classes: ['ranged', 'engine', 'cannon'], sockets: ['head', 'sight'] },
  dart: { classes: ['ranged', 'missile', 'dart'], sockets: ['edge'] },
  wand: { classes: ['magic', 'staff', 'wand'], sockets: ['focus', 'grip'] },
  greatstaff: { classes: ['magic', 'staff', 'greatstaff'], sockets: ['focus', 'binding', 'grip'] },
  grimoire: { classes: ['magic', 'book', 'grimoire'], sockets: ['focus', 'binding'] },
} as const satisfies Record<string, Frame>;
