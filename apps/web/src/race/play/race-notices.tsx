import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Dismiss } from '@/play/notices';
import { Notice } from '@/ui/notice';
import { RaceRefused } from '../race-refused';
import type { RaceRun } from './run/use-race-run';

interface RaceNoticesProps {
  readonly run: RaceRun;
  readonly connected: boolean;
}

/** Tells of a lost connection, and of whatever was done or undone without the racer. */
export function RaceNotices({ run, connected }: RaceNoticesProps): ReactNode {
  const t = useTranslations();
  const { failure, movedBy, durable, dismissLapse } = run;
  const dropped = run.progress.save.dropped ?? 0;
  return (
    <>
      {(!connected || failure?.transient) && <Notice tone="warn">{t('racePlay.offline')}</Notice>}
      {failure && !failure.transient && <RaceRefused error={failure} />}
      {(movedBy || dropped > 0) && (
        <Notice action={<Dismiss onClick={dismissLapse} />}>
          {movedBy ? t(`racePlay.movedBy.${movedBy}`) : t('play.caughtUp')}{' '}
          {dropped > 0 && t('play.dropped', { count: dropped })}
        </Notice>
      )}
      {!durable && <Notice tone="warn">{t('play.unsaved')}</Notice>}
    </>
  );
}
