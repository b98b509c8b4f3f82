import { ReadClock } from '@chaosforge/client/session';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { usePreloaded } from '@/api/preloaded';
import { request } from '@/api/request';
import { useSource } from '@/api/use-query';

const SECONDS_A_DAY = 86_400;

/** Whole seconds left by the server's clock, whatever this device's says. Undefined until known. */
export function useSecondsUntil(endsAt: string): number | undefined {
  // The time that came with the page is older by however long that took, so it is only a start.
  const sentAt = usePreloaded(ReadClock, undefined)?.data?.now;
  const [nowMs, setNowMs] = useState(sentAt === undefined ? undefined : Date.parse(sentAt));
  const { data: serverNow } = useSource<string>(
    ({ next, error }) => void request(ReadClock).then(({ now }) => next(now), error),
    null,
  );

  useEffect(() => {
    if (serverNow === undefined) return;
    const skewMs = Date.parse(serverNow) - Date.now();
    const tick = (): void => setNowMs(Date.now() + skewMs);
    const timer = setInterval(tick, 1_000);
    tick();
    return () => clearInterval(timer);
  }, [serverNow]);

  return nowMs && Math.max(0, Math.ceil((Date.parse(endsAt) - nowMs) / 1_000));
}

export function Countdown({ seconds }: { readonly seconds: number }): ReactNode {
  const t = useTranslations('boards');
  const days = Math.floor(seconds / SECONDS_A_DAY);
  const clock = new Date(seconds * 1_000).toISOString().slice(11, 19);
  return <span role="timer">{days > 0 ? t('daysLeft', { days, clock }) : clock}</span>;
}
