import type { RaceKind, RaceStatus } from '@chaosforge/domain/races';
import type { RacePhase, RacerFate } from '@chaosforge/engine';
import { enumOf } from '../graphql/enums.js';

export const RaceStatusEnum = enumOf<RaceStatus>('RaceStatus', {
  LOBBY: null,
  RACING: null,
  FINISHED: null,
  CANCELLED: 'It ended with no result: its lobby was left or timed out, or nobody began.',
});

export const RacePhaseEnum = enumOf<RacePhase>('RacePhase', {
  SHOP: 'Racers shop, and commit `fight`.',
  BLESSING: 'Racers watch the battles, and commit `bless`. The last floor has none.',
});

export const RaceKindEnum = enumOf<RaceKind>('RaceKind', {
  ROOM: 'It has a host and a code, and earns nothing.',
  QUICK: 'The server gathered its racers, and it is rated.',
});

export const RacerFateEnum = enumOf<RacerFate>('RacerFate', {
  RACING: 'In the race, or was in it to the end.',
  LEFT: 'Placed below all who stayed.',
  DROPPED: 'Went without a commit on floor 1, and has no place.',
  DISQUALIFIED: 'Taken out by a moderator, and has no place.',
});
