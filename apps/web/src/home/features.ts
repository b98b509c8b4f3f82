import type { GuideFragment } from '@chaosforge/client/live';
import { floorNumberOf } from '../battle/floor-number';
import { activeRunsIn, otherRunsIn, type Show } from '../live/programme';

/** A run or a race whose battles the front page may play. */
export interface Feature extends Show {
  readonly chapter: number;
  /** A run's player. A race has its leader, who is known once it has been read. */
  readonly name?: string;
}

/** Each live one costs a request before every battle. */
const LIVE_MAX = 3;

/** The best first. A live one that is still on its first floor has fought no battle. */
export function featuresOf(guide: GuideFragment): Feature[] {
  type Run = GuideFragment['latestRecords'][number];
  const ofRun = ({ id, chapter, player: { name } }: Run, reason: Show['reason']): Feature => ({
    kind: 'run',
    ...{ id, chapter, name, reason },
  });
  const live = [
    ...guide.liveRaces
      .filter(({ floor }) => floor > 1)
      .map(({ id, chapter }): Feature => ({ kind: 'race', id, chapter, reason: 'live' })),
    ...activeRunsIn(guide)
      .filter(({ run, floor }) => floorNumberOf(run, floor) > 1)
      .map(({ run }) => ofRun(run, 'live')),
  ];
  return [
    ...live.slice(0, LIVE_MAX),
    ...guide.latestRecords.map((run) => ofRun(run, 'record')),
    ...otherRunsIn(guide).map((run) => ofRun(run, 'recent')),
  ];
}
