import type { BattleEvent } from '@chaosforge/engine';
import { useEffect } from 'react';
import { BREAK_AFTER, CONDENSE_AFTER } from '../stage/aftermath';
import { eventsBetween, type BattleTimeline } from './battle-timeline';
import type { Clock } from './playhead';
import { playCue, type Cue } from './sound';

/** A longer step is a seek, and plays no sounds. */
const STEP_TICKS_MAX = 12;

const CUES: Partial<Record<BattleEvent['type'], Cue>> = {
  heal: 'heal',
  revive: 'bless',
  intercept: 'block',
  skill: 'skill',
  summon: 'skill',
  jam: 'jam',
  phaseTwo: 'roar',
  fall: 'fall',
};

function cueOf(event: BattleEvent): Cue | undefined {
  if (event.type === 'end') return event.verdict === 'victory' ? 'victory' : 'defeat';
  if (event.type !== 'hit') return CUES[event.type];
  if (event.cause !== 'attack' && event.cause !== 'effect') return undefined;
  if (event.damage === 0) return 'block';
  return event.affinity === 'weak' || event.critical ? 'weak' : (event.style ?? 'cast');
}

function cuesBetween(timeline: BattleTimeline, from: number, to: number): Cue[] {
  const cues = eventsBetween(timeline, from, to).flatMap(({ event }) => cueOf(event) ?? []);
  for (const { type } of timeline.aftermath) {
    if (type !== 'break' && type !== 'condense') continue;
    const at = timeline.decidedAt + (type === 'break' ? BREAK_AFTER : CONDENSE_AFTER + 10);
    if (from < at && at <= to) cues.push(type);
  }
  return cues;
}

export function useBattleSound(timeline: BattleTimeline, clock: Clock, silent = false): void {
  useEffect(() => {
    if (silent) return;
    let last = clock.now();
    return clock.subscribe(() => {
      const time = clock.now();
      if (time > last && time - last <= STEP_TICKS_MAX)
        cuesBetween(timeline, last, time).forEach(playCue);
      last = time;
    });
  }, [timeline, clock, silent]);
}
