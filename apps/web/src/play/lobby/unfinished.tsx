import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useRunName } from '@/run-view/use-run-name';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Dismiss } from '../notices';
import { hasEnded, type Progress } from '../run/progress';
import { idOf } from '../run/save-storage';
import type { UnfinishedRuns } from './use-unfinished';

interface UnfinishedProps extends UnfinishedRuns {
  readonly onResume: (run: Progress) => void;
}

/** The runs that can be resumed, and a notice of any save that cannot be loaded. */
export function Unfinished({ saves, runs, onResume }: UnfinishedProps): ReactNode {
  const t = useTranslations('play.lobby');
  const { fault } = saves;
  const dismiss = fault === 'damaged' && <Dismiss onClick={() => saves.dismissDamage()} />;
  return (
    <>
      {fault && (
        <Notice tone="warn" action={dismiss}>
          {t(`fault.${fault}`)}
        </Notice>
      )}
      {runs.map((run) => (
        <SavedRunNotice key={idOf(run)} run={run} onResume={() => onResume(run)} />
      ))}
    </>
  );
}

function SavedRunNotice({
  run,
  onResume,
}: {
  readonly run: Progress;
  readonly onResume: () => void;
}): ReactNode {
  const t = useTranslations('play');
  const { save, state } = run;
  const name = useRunName()(save.ticket);
  if (hasEnded(run)) {
    return (
      <Notice tone="warn" action={<Button onClick={onResume}>{t('lobby.seeResult')}</Button>}>
        {t(save.dropped ? 'lobby.endedAway' : 'lobby.unsent', { run: name })}
      </Notice>
    );
  }
  return (
    <Notice
      action={
        <Button tone="brass" onClick={onResume}>
          {t('lobby.resume')}
        </Button>
      }
    >
      {t('lobby.unfinished', { run: name, floors: state.floorsWon })}{' '}
      {save.seed && (
        <>
          {t('menu.seed')} <bdi>{save.seed}</bdi>
        </>
      )}
    </Notice>
  );
}
