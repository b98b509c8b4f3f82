'use client';

import { ReadGuide } from '@chaosforge/client/live';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Refused } from '@/refusal/refused';
import { Button, LinkButton } from '@/ui/button';
import { Loading } from '@/ui/notice';
import { Page, Panel } from '@/ui/panel';
import { ChannelBar } from './channel';
import { isWorthWaiting, newLiveShow, nextShow, type Show } from './programme';
import { ShowView } from './show-view';
import { usePolled } from './use-polled';

const REMEMBERED_MAX = 100;

/** Whether the viewer has pressed anything during this turn. */
function useTouched(turn: number): boolean {
  const [touchedTurn, setTouchedTurn] = useState<number>();
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, () => setTouchedTurn(turn), { signal: listening.signal });
    }
    return () => listening.abort();
  }, [turn]);
  return touchedTurn === turn;
}

/** Whatever is best to watch, one thing after another. */
export function Tv(): ReactNode {
  const t = useTranslations('guide.tv');
  const { data: guide, error, reload } = usePolled(ReadGuide, {});
  const [{ shown, turn }, setHistory] = useState({ shown: [] as Show[], turn: 0 });
  const show = shown.at(-1);
  const touched = useTouched(turn);
  const [chance] = useState(Math.random);

  function goOn(): void {
    const next = guide && nextShow(guide, shown, chance);
    if (!next || (next.id === show?.id && next.reason === 'live')) return;
    setHistory({ shown: [...shown, next].slice(-REMEMBERED_MAX), turn: turn + 1 });
  }

  // A recording gives way to whoever starts to play, unless the viewer has taken an interest in it.
  const givesWay = show?.reason !== 'live' && !touched && guide && newLiveShow(guide, shown);
  if (!show || givesWay) goOn();

  if (show) {
    return (
      <>
        <ChannelBar title={t('title')} show={show}>
          <Button size="small" onClick={goOn}>
            <Glyph name="skip" /> <span>{t('next')}</span>
          </Button>
        </ChannelBar>
        <ShowView key={turn} show={show} onIdle={(idle) => isWorthWaiting(idle) || goOn()} />
      </>
    );
  }
  return (
    <Page title={t('title')} narrow>
      {error && <Refused error={error} onRetry={reload} />}
      {guide ? (
        <Panel className="empty-panel">
          <Glyph name="eye" size={56} />
          <p>{t('offAir')}</p>
          <LinkButton tone="brass" href="/play" prefetch={false}>
            {t('play')}
          </LinkButton>
        </Panel>
      ) : (
        !error && <Loading />
      )}
    </Page>
  );
}
