import { QUICK_RACE } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { hrefOf } from '@/boards/address';
import type { Chapter } from '@/boards/chapters';
import { Button, LinkButton } from '@/ui/button';
import { RaceBanner } from '../race-banner';
import page from '../race-page.module.css';
import { RaceTerms } from '../race-terms';
import { useQuickRace } from '../use-quick-race';
import { useSeatTaking } from '../use-seat-taking';

interface QuickRaceProps {
  /** Only for its scenery: the server chooses what is raced. */
  readonly chapter: Chapter;
  readonly onDoubt: () => void;
}

export function QuickRace({ chapter, onDoubt }: QuickRaceProps): ReactNode {
  const t = useTranslations('raceHome.quick');
  const room = useTranslations('raceRoom');
  const { take, busy, refusal } = useSeatTaking(onDoubt);
  const quickRace = useQuickRace();
  return (
    <RaceBanner chapter={chapter}>
      <h2>{room('kind.QUICK')}</h2>
      <RaceTerms race={QUICK_RACE.terms} />
      <p>{t('text', { seconds: QUICK_RACE.gatherSeconds })}</p>
      {refusal}
      <div className={page.buttons}>
        <Button tone="brass" size="large" aria-disabled={busy} onClick={() => take(quickRace)}>
          <Glyph name="fight" /> {room('raceNow')}
        </Button>
        <LinkButton href={hrefOf('/leaderboards', { mode: 'RATINGS' })} prefetch={false}>
          <Glyph name="trophy" /> {t('board')}
        </LinkButton>
      </div>
    </RaceBanner>
  );
}
