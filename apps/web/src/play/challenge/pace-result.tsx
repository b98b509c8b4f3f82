import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Panel } from '@/ui/panel';
import type { Progress } from '../run/progress';
import { paceOf } from './pace';
import { PaceTable } from './pace-table';

/** Whether a run that has ended beat the one that it set out to. */
export function PaceResult({ progress }: { readonly progress: Progress }): ReactNode {
  const t = useTranslations('coach.pace');
  const [pace] = useState(() => paceOf(progress));
  if (!pace?.standing) return null;
  return (
    <Panel title={t(pace.standing)}>
      <PaceTable pace={pace} />
    </Panel>
  );
}
