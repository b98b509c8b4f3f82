'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { useQuickRace } from '@/race/use-quick-race';
import { useSeatTaking } from '@/race/use-seat-taking';
import { Button } from '@/ui/button';
import styles from './home.module.css';

/** Joins a quick race, as a new guest if signed out. */
export function RaceButton(): ReactNode {
  const t = useTranslations('raceRoom');
  const { take, busy, refusal } = useSeatTaking();
  const quickRace = useQuickRace();
  return (
    <>
      <Button size="large" aria-disabled={busy} onClick={() => take(quickRace)}>
        <Glyph name="players" /> {t('raceNow')}
      </Button>
      {refusal && <div className={styles.refusal}>{refusal}</div>}
    </>
  );
}
