import { useTranslations } from 'next-intl';
import { useMemo, useState, type ReactNode } from 'react';
import { useQuery } from '@/api/use-query';
import { roman } from '@/run-view';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { opened, saveFor } from '../launch';
import { Dismiss } from '../notices';
import type { Progress } from '../run/progress';
import { OPEN_RUN, type OpenRunData } from '../run/run-api';
import type { SavedRun } from '../run/save-format';
import { shelf } from '../run/shelf';

export interface UnfinishedRuns {
  readonly ranked: SavedRun | null;
  readonly practice: SavedRun | null;
}

/** The server knows best which ranked run is open. Without it, the browser's save must do. */
export function useUnfinished(): UnfinishedRuns {
  const [saved] = useState(() => ({
    ranked: shelf.load('ranked'),
    practice: shelf.load('practice'),
  }));
  const { data, error } = useQuery<OpenRunData>(OPEN_RUN);
  const unended = (run: Progress | null): SavedRun | null =>
    run && run.state.phase !== 'ended' ? run.save : null;
  const open = data?.me?.openRun;
  const ranked = useMemo(() => (open ? saveFor(open) : null), [open]);
  return {
    ranked: error ? unended(saved.ranked) : ranked,
    practice: unended(saved.practice),
  };
}

interface UnfinishedProps extends UnfinishedRuns {
  readonly onResume: (launch: () => Progress) => void;
}

/** The runs that can be gone on with, and word of any save that could not. */
export function Unfinished({ ranked, practice, onResume }: UnfinishedProps): ReactNode {
  const t = useTranslations('play.lobby');
  const [fault, setFault] = useState(shelf.fault);
  return (
    <>
      {fault && (
        <Notice tone="warn" action={<Dismiss onClick={() => setFault((shelf.fault = null))} />}>
          {t(`fault.${fault}`)}
        </Notice>
      )}
      {[ranked, practice].map(
        (save) =>
          save && (
            <Notice
              key={save.ticket.runId}
              action={
                <Button tone="brass" onClick={() => onResume(() => opened(save))}>
                  {t('resume')}
                </Button>
              }
            >
              {t('unfinished', {
                mode: t(`modes.${save.ticket.mode}`),
                chapter: roman(save.ticket.chapter),
              })}
            </Notice>
          ),
      )}
    </>
  );
}
