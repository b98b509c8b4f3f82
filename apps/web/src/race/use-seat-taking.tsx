import { ApiError } from '@chaosforge/client/errors';
import { LeaveRace } from '@chaosforge/client/races';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { request } from '@/api/request';
import { useSession } from '@/api/session';
import { useTask } from '@/refusal/use-task';
import { Button, LinkButton } from '@/ui/button';
import { raceHref } from './race-href';
import styles from './race-page.module.css';
import { RaceRefused } from './race-refused';

type Ask = () => Promise<unknown>;

export interface SeatTaking {
  /** Makes a guest of a visitor, and then asks for the seat. */
  readonly take: (ask: Ask) => void;
  readonly busy: boolean;
  /** Why there is no seat. For one who is seated elsewhere, it offers both ways on. */
  readonly refusal: ReactNode;
}

/** For hosting, joining and queueing. `onDoubt` is called when the seat may be theirs after all. */
export function useSeatTaking(onDoubt?: () => void): SeatTaking {
  const t = useTranslations('raceRoom.seated');
  const { ensurePlayer } = useSession();
  const { run, busy, error } = useTask();
  const [last, setLast] = useState<{ readonly ask: Ask }>();

  function take(ask: Ask, leavingId?: string): void {
    run(async () => {
      setLast({ ask });
      await ensurePlayer();
      try {
        if (leavingId) await request(LeaveRace, { id: leavingId }).catch(ignoreNotSeated);
        await ask();
      } catch (cause) {
        onDoubt?.();
        if (!ApiError.from(cause).extensions.sameRoom) throw cause;
      }
    });
  }

  const seatId = error?.code === 'ALREADY_SEATED' && error.extensions.raceId;
  const refusal = error && last && (
    <>
      <RaceRefused error={error} onRetry={() => take(last.ask)} />
      {typeof seatId === 'string' && (
        <div className={styles.buttons}>
          <LinkButton href={raceHref({ id: seatId })} prefetch={false}>
            {t('back')}
          </LinkButton>
          <Button tone="danger" onClick={() => take(last.ask, seatId)}>
            {t('leave')}
          </Button>
        </div>
      )}
    </>
  );
  return { take, busy, refusal };
}

/** Leaving twice, as after a lost reply or in two tabs, is no fault. */
export function ignoreNotSeated(cause: unknown): void {
  if (ApiError.from(cause).code !== 'NOT_SEATED') throw cause;
}
