import type { Action } from '@chaosforge/engine';
import { healthAt, type BattleTimeline } from '../battle/battle-timeline';
import { BREAK_AFTER } from '../stage/aftermath';
import { runTimeOf, type BattleScene, type RunTimeline, type Scene } from './run-timeline';

export const MARK_KINDS = ['boss', 'merge', 'broken', 'close-call'] as const;

export interface Mark {
  readonly at: number;
  readonly kind: (typeof MARK_KINDS)[number];
}

/** A battle that was won after the members' HP fell to this share is a close call. */
const CLOSE_CALL_HEALTH = 0.25;
const MERGES: readonly Action['type'][] = ['merge', 'buyMerge', 'promote', 'fuse'];

/** When the members had least HP between them, and what share that was. */
function lowestOf(timeline: BattleTimeline): { at: number; health: number } {
  let lowest = { at: 0, health: 1 };
  for (const fighter of timeline.fighters) {
    for (const { at } of fighter.kind === 'member' ? fighter.states : []) {
      const health = healthAt(timeline, 'member', at);
      if (health < lowest.health) lowest = { at, health };
    }
  }
  return lowest;
}

function battleMarks(scene: BattleScene): Mark[] {
  const { timeline } = scene;
  const marks: Mark[] = [];
  if (timeline.fighters.some(({ tier }) => tier === 'boss'))
    marks.push({ at: scene.at, kind: 'boss' });
  const lowest = lowestOf(timeline);
  if (timeline.verdict === 'victory' && lowest.health <= CLOSE_CALL_HEALTH) {
    marks.push({ at: runTimeOf(scene, lowest.at), kind: 'close-call' });
  }
  if (timeline.aftermath.some(({ type }) => type === 'break')) {
    marks.push({ at: runTimeOf(scene, timeline.decidedAt + BREAK_AFTER), kind: 'broken' });
  }
  return marks;
}

export function marksOf({ scenes }: RunTimeline): Mark[] {
  return scenes.flatMap((scene): Mark[] => {
    if (scene.kind === 'battle') return battleMarks(scene);
    return scene.move && MERGES.includes(scene.move.action.type)
      ? [{ at: scene.at, kind: 'merge' }]
      : [];
  });
}

/** The first scene of each floor. */
export function floorsOf({ scenes }: RunTimeline): Scene[] {
  return scenes.filter((scene, index) => scene.state.floor !== scenes[index - 1]?.state.floor);
}

export type StepUnit = 'action' | 'battle' | 'hit' | 'floor';

/** The times at which a step of each kind can land, in order. */
export function stopsOf(runTimeline: RunTimeline): Record<StepUnit, number[]> {
  const starts = (scenes: readonly Scene[]): number[] => scenes.map(({ at }) => at);
  const hits = (scene: BattleScene): number[] =>
    scene.timeline.timedEvents.flatMap(({ at, event }) =>
      event.type === 'hit' ? runTimeOf(scene, at) : [],
    );
  return {
    action: starts(runTimeline.scenes),
    battle: starts([...runTimeline.battles, runTimeline.last]),
    hit: runTimeline.battles.flatMap(hits),
    floor: starts([...floorsOf(runTimeline), runTimeline.last]),
  };
}

/** The nearest stop after `time`, or before it. With none there, it stays where it is. */
export function stepped(stops: readonly number[], time: number, way: 1 | -1): number {
  return (way === 1 ? stops.find((at) => at > time) : stops.findLast((at) => at < time)) ?? time;
}
