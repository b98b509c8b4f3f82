import { SetRaceSetup } from '@chaosforge/client/races';
import type { Position } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { request } from '@/api/request';
import { Draft } from '@/play/lobby/draft';
import { Notice } from '@/ui/notice';
import type { SeatedRace } from '../live-race';
import type { RaceChapter } from '../race-chapters';
import { RaceRefused } from '../race-refused';
import { squadOf } from '../race-squad';
import { useSentValue } from './use-sent-value';

interface RaceDraftProps {
  readonly live: SeatedRace;
  readonly chapter: RaceChapter;
}

/** A squad is sent as soon as it is whole, since the race may start at any moment. */
export function RaceDraft({ live, chapter }: RaceDraftProps): ReactNode {
  const t = useTranslations('raceRoom.lobby');
  const { race, me, accept } = live;
  const { draft, condensers } = chapter;
  const [unfinished, setUnfinished] = useState<readonly Position[]>();
  const sent = useSentValue(squadOf(me, chapter), async (squad) =>
    accept((await request(SetRaceSetup, { id: race.id, setup: { squad } })).setRaceSetup),
  );

  function onChange(squad: readonly Position[]): void {
    const whole = squad.length === draft.size;
    setUnfinished(whole ? undefined : squad);
    if (whole) sent.change(squad);
  }

  return (
    <Draft {...{ draft, condensers, onChange }} squad={unfinished ?? sent.value}>
      {unfinished && <Notice>{t('unfinishedDraft')}</Notice>}
      {sent.error && <RaceRefused error={sent.error} />}
    </Draft>
  );
}
