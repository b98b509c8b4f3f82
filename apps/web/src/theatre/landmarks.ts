import type { Action } from '@chaosforge/engine';
import { healthAt } from '../battle/film';
import type { Film } from '../battle/film';
import { BREAK_AFTER } from '../stage/aftermath';
import { reelTimeOf } from './reel';
import type { BattleScene, Reel, Scene } from './reel';

export const MARK_KINDS = ['boss', 'merge', 'broken', 'close-call'] as const;

export interface Mark {
  readonly at: number;
  readonly kind: (typeof MARK_KINDS)[number];
}

/** A battle that was won after the members' HP fell to this share is a close call. */
const CLOSE_CALL_HEALTH = 0.25;
const MERGES: readonly Action['type'][] = ['merge', 'buyMerge', 'promote', 'fuse'];

/** When the members had least HP between them, and what share that was. */
export function lowestOf(film: Film): { at: number; health: number } {
  let lowest = { at: 0, health: 1 };
  for (const fighter of film.fighters) {
    for (const { at } of fighter.kind === 'member' ? fighter.conditions : []) {
      const health = healthAt(film, 'member', at);
      if (health < lowest.health) lowest = { at, health };
    }
  }
  return lowest;
}

function battleMarks(scene: BattleScene): Mark[] {
  const { film } = scene;
  const marks: Mark[] = [];
  if (film.fighters.some(({ tier }) => tier === 'boss')) marks.push({ at: scene.at, kind: 'boss' });
  const lowest = lowestOf(film);
  if (film.verdict === 'victory' && lowest.health <= CLOSE_CALL_HEALTH) {
    marks.push({ at: reelTimeOf(scene, lowest.at), kind: 'close-call' });
  }
  if (film.aftermath.some(({ type }) => type === 'break')) {
    marks.push({ at: reelTimeOf(scene, film.decidedAt + BREAK_AFTER), kind: 'broken' });
  }
  return marks;
}

export function marksOf({ scenes }: Reel): Mark[] {
  return scenes.flatMap((scene): Mark[] => {
    if (scene.kind === 'battle') return battleMarks(scene);
    return scene.move && MERGES.includes(scene.move.action.type)
      ? [{ at: scene.at, kind: 'merge' }]
      : [];
  });
}

/** The first scene of each floor. */
export function floorsOf({ scenes }: Reel): Scene[] {
  return scenes.filter((scene, index) => scene.state.floor !== scenes[index - 1]?.state.floor);
}

export type Stride = 'action' | 'battle' | 'hit' | 'floor';

/** The times at which a step of each kind can land, in order. */
export function stopsOf(reel: Reel): Record<Stride, number[]> {
  const starts = (scenes: readonly Scene[]): number[] => scenes.map(({ at }) => at);
  const hits = (scene: BattleScene): number[] =>
    scene.film.beats.flatMap(({ at, event }) =>
      event.type === 'hit' ? reelTimeOf(scene, at) : [],
    );
  return {
    action: starts(reel.scenes),
    battle: starts([...reel.battles, reel.last]),
    hit: reel.battles.flatMap(hits),
    floor: starts([...floorsOf(reel), reel.last]),
  };
}

/** The nearest stop after `time`, or before it. With none there, it stays where it is. */
export function stepped(stops: readonly number[], time: number, way: 1 | -1): number {
  return (way === 1 ? stops.find((at) => at > time) : stops.findLast((at) => at < time)) ?? time;
}
