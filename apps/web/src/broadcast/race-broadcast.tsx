'use client';

import { entryAt } from '@chaosforge/engine';
import type { ReactNode } from 'react';
import type { RaceChapter } from '@/race/race-chapters';
import { RaceRefused } from '@/race/race-refused';
import { useRace } from '@/race/use-race';
import { Loading } from '@/ui/notice';
import { Broadcast, type BroadcastProps } from './broadcast';

interface RaceBroadcastProps extends Pick<BroadcastProps, 'controls' | 'tools' | 'onEnded'> {
  readonly id: string;
  readonly chapters: readonly RaceChapter[];
}

/** The broadcast of the race with this id. Its page needs the messages in `BROADCAST_FEATURES`. */
export function RaceBroadcast({ id, chapters, ...options }: RaceBroadcastProps): ReactNode {
  const { live, error, retry } = useRace({ id });
  if (!live) return error ? <RaceRefused error={error} onRetry={retry} /> : <Loading />;
  const chapter = entryAt(chapters, live.race.chapter - 1);
  return <Broadcast key={id} live={live} chapter={chapter} {...options} />;
}
