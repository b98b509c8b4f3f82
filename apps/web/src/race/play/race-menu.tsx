import { ApiError } from '@chaosforge/client/errors';
import { LeaveRace } from '@chaosforge/client/races';
import { RACE_POINTS, type RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { request } from '@/api/request';
import { SoundControl } from '@/battle/sound-control';
import { MenuButtons } from '@/play/menu-buttons';
import type { SeatedRace } from '../live-race';
import { RaceRefused } from '../race-refused';

interface RaceMenuProps {
  readonly live: SeatedRace;
  readonly state: RunState;
}

export function RaceMenu({ live, state }: RaceMenuProps): ReactNode {
  const t = useTranslations('racePlay.menu');
  const [error, setError] = useState<ApiError>();
  const { id, kind } = live.race;

  async function leave(): Promise<void> {
    try {
      live.accept((await request(LeaveRace, { id })).leaveRace);
    } catch (cause) {
      setError(ApiError.from(cause));
      // If only the reply was lost, the race will show it.
      live.refresh();
    }
  }

  const warning = (
    <>
      <p>{t('leaveText')}</p>
      {kind === 'QUICK' && <p>{t('leaveRated')}</p>}
      {error && <RaceRefused error={error} />}
    </>
  );
  return (
    <MenuButtons state={state} quit={{ label: t('leave'), warning, onConfirm: () => void leave() }}>
      <p>{t('rules', { points: RACE_POINTS.beaten })}</p>
      <SoundControl />
    </MenuButtons>
  );
}
