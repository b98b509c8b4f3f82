import type { BattleEvent, HitEvent } from '@chaosforge/engine';
import type { Translator } from '../i18n/keys';
import { BREAK_AFTER, CONDENSE_AFTER } from '../stage/aftermath';
import type { Captions } from '../stage/stage-frame';
import type { BattleTimeline } from './battle-timeline';

export const TOPICS = ['damage', 'healing', 'effects', 'turns'] as const;
export type Topic = (typeof TOPICS)[number];

/** One line of the log: who did it and with what, to whom, how much, and what else to know. */
export interface LogLine {
  readonly at: number;
  readonly topic: Topic;
  readonly source: number | null;
  readonly itemId?: string | null;
  readonly target?: number;
  /** Below zero for damage. */
  readonly amount?: number;
  readonly notes: readonly string[];
}

function hitNotes(hit: HitEvent, t: Translator): string[] {
  const { cause, element, affinity, multiplierThousandths, critical, absorbed } = hit;
  const times = multiplierThousandths / 1000;
  const elemental = element && t(`game.element.${element}`);
  return [
    cause !== 'attack' && t(`battle.log.cause.${cause}`),
    times !== 1 && [elemental, t('battle.log.times', { times })].filter(Boolean).join(' '),
    affinity !== 'neutral' && t(`game.affinity.${affinity}`),
    critical && t('battle.word.critical'),
    absorbed > 0 && t('battle.log.absorbed', { absorbed }),
  ].filter((note) => note !== false);
}

function lineOf(event: BattleEvent, captions: Captions, t: Translator): Omit<LogLine, 'at'> | null {
  const { word } = captions;
  switch (event.type) {
    case 'hit':
      return { ...event, topic: 'damage', amount: -event.damage, notes: hitNotes(event, t) };
    case 'heal':
      return { ...event, topic: 'healing', notes: [] };
    case 'barrier':
      return { ...event, topic: 'healing', notes: [t('battle.log.barrier')] };
    case 'revive':
      return { ...event, topic: 'turns', notes: [word('revived')] };
    case 'status':
      return { ...event, topic: 'effects', notes: [t(`game.status.${event.status}`)] };
    case 'cleanse':
      return { ...event, topic: 'effects', notes: [word('cleansed')] };
    case 'jam':
      return {
        ...event,
        topic: 'effects',
        notes: [t('battle.log.jam', { count: event.items.length })],
      };
    case 'intercept':
      return {
        topic: 'effects',
        source: event.unit,
        target: event.instead,
        notes: [word('intercept')],
      };
    case 'skill':
      return { topic: 'effects', source: event.unit, notes: [captions.skill(event.skill)] };
    case 'trigger': {
      const skill = event.source === null ? null : captions.bossSkill(event.source);
      return skill ? { topic: 'effects', source: event.source, notes: [skill] } : null;
    }
    case 'summon':
      return {
        topic: 'turns',
        source: event.unit.summoner,
        target: event.unit.unit,
        notes: [word('summoned')],
      };
    case 'phaseTwo':
      return { topic: 'turns', source: event.unit, notes: [word('phaseTwo')] };
    case 'fall':
      return { topic: 'turns', source: event.unit, notes: [t('battle.log.fall')] };
    case 'end':
      return { topic: 'turns', source: null, notes: [t(`battle.verdict.${event.verdict}`)] };
    case 'begin':
    case 'echo':
      return null;
  }
}

export function logOf(timeline: BattleTimeline, captions: Captions, t: Translator): LogLine[] {
  const lines = timeline.timedEvents.flatMap(({ at, event }) => {
    const line = lineOf(event, captions, t);
    return line ? [{ ...line, at }] : [];
  });
  for (const event of timeline.aftermath) {
    if (event.type === 'condense') {
      const notes = [t('battle.spoils.condense', { ochl: event.ochl })];
      lines.push({ at: timeline.decidedAt + CONDENSE_AFTER, topic: 'turns', source: null, notes });
    } else if (event.type === 'break') {
      const { member: source, itemId } = event;
      const notes = [captions.word('broken')];
      lines.push({ at: timeline.decidedAt + BREAK_AFTER, topic: 'turns', source, itemId, notes });
    }
  }
  return lines.sort((a, b) => a.at - b.at);
}

export function filtered(
  lines: readonly LogLine[],
  topic: Topic | 'all',
  unit: number | null,
): LogLine[] {
  return lines.filter(
    (line) =>
      (topic === 'all' || line.topic === topic) &&
      (unit === null || line.source === unit || line.target === unit),
  );
}
