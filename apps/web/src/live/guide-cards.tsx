import type { GuideFragment } from '@chaosforge/client/live';
import type { ReactNode } from 'react';
import type { Chapter } from '@/boards/chapters';
import { LiveCard, ReplayCard } from './live-runs';
import { otherRunsIn } from './programme';
import { RaceCard } from './race-card';

type Shelf = 'races' | 'rooms' | 'runs' | 'recentRaces' | 'records' | 'recentRuns';

/** A card for each thing in the guide, by kind. */
export function cardsOf(
  guide: GuideFragment,
  chapters: readonly Chapter[],
): Record<Shelf, ReactNode[]> {
  const raceCards = (races: GuideFragment['liveRaces']): ReactNode[] =>
    races.map((race) => <RaceCard key={race.id} {...{ race, chapters }} />);
  return {
    races: raceCards(guide.liveRaces),
    rooms: raceCards(guide.listedRaces),
    runs: guide.liveRuns.map((live) => (
      <LiveCard key={live.run.id} {...live} chapters={chapters} />
    )),
    recentRaces: raceCards(guide.recentRaces),
    records: guide.latestRecords.map((run) => (
      <ReplayCard key={run.id} reason="record" {...{ run, chapters }} />
    )),
    recentRuns: otherRunsIn(guide).map((run) => (
      <ReplayCard key={run.id} reason="recent" {...{ run, chapters }} />
    )),
  };
}
