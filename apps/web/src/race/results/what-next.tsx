import { RematchRace } from '@chaosforge/client/races';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { request } from '@/api/request';
import { Glyph } from '@/art';
import { Button, LinkButton } from '@/ui/button';
import type { LiveRace } from '../live-race';
import { RaceClock } from '../race-banner';
import page from '../race-page.module.css';
import { useQuickRace } from '../use-quick-race';
import { useSeatTaking } from '../use-seat-taking';

/** A host who is quick to call a rematch must not take the podium from the others unseen. */
const PODIUM_MS = 4_000;

export interface WhatNextProps {
  readonly live: LiveRace;
  /** The room's next race: of the same series, or the rematch. */
  readonly next: LiveRace | undefined;
  /** Whether the page goes along to a rematch by itself. */
  readonly followsRoom: boolean;
  readonly onNext: (raceId: string) => void;
}

/** The way on from a podium. */
export function WhatNext({ live, next, followsRoom, onNext }: WhatNextProps): ReactNode {
  const t = useTranslations('raceRoom');
  const { race, me } = live;
  const seat = useSeatTaking(live.refresh);
  const quickRace = useQuickRace();
  const { nextRaceId } = race;
  const lobby = next?.race.status === 'LOBBY' ? next : undefined;
  const isRematch = lobby?.race.number === 1;

  const goOn = useEffectEvent(() => nextRaceId && onNext(nextRaceId));
  useEffect(() => {
    if (!isRematch || !followsRoom) return;
    const timer = setTimeout(() => goOn(), PODIUM_MS);
    return () => clearTimeout(timer);
  }, [isRematch, followsRoom]);

  const rematch = async (): Promise<void> =>
    onNext((await request(RematchRace, { id: race.id })).rematchRace.id);

  return (
    <>
      {lobby && !isRematch && (
        <p>
          {t.rich('next.startsIn', {
            number: lobby.race.number,
            clock: () => <RaceClock live={lobby} />,
          })}
        </p>
      )}
      {isRematch && <p role="status">{t('next.rematchCalled')}</p>}
      {race.offersRematch && me && !me.host && <p>{t('next.waitForHost')}</p>}
      {seat.refusal}
      <div className={page.buttons}>
        {nextRaceId && (
          <Button tone={lobby ? 'brass' : 'enamel'} onClick={() => onNext(nextRaceId)}>
            {t(lobby ? 'next.lobby' : 'next.race')} <Glyph name="next" />
          </Button>
        )}
        {race.offersRematch && me?.host && (
          <Button
            tone="brass"
            size="large"
            aria-disabled={seat.busy}
            onClick={() => seat.take(rematch)}
          >
            <Glyph name="restart" /> {t('next.rematch')}
          </Button>
        )}
        {race.kind === 'QUICK' && (
          <Button
            tone="brass"
            size="large"
            aria-disabled={seat.busy}
            onClick={() => seat.take(quickRace)}
          >
            <Glyph name="fight" /> {t(me ? 'next.again' : 'raceNow')}
          </Button>
        )}
        {!lobby && race.kind === 'ROOM' && (
          <LinkButton href="/race" prefetch={false}>
            {t('findRace')}
          </LinkButton>
        )}
      </div>
    </>
  );
}
