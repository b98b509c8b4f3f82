import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Wearing } from '@/art/wearing';
import { SquadView } from '@/run-view';
import { RunBonuses } from '@/run-view/table/hud';
import { Dialog } from '@/ui/dialog';
import { Loading } from '@/ui/notice';
import type { Racer } from '../live-race';
import { RacerName } from '../racer-name';
import type { FloorReport } from './battle/use-floor-report';
import styles from './race-screen.module.css';

interface RivalDialogProps {
  readonly racer: Racer;
  readonly report: FloorReport | undefined;
  readonly onClose: () => void;
}

/** A racer's satchels as they last fought. */
export function RivalDialog({ racer, report, onClose }: RivalDialogProps): ReactNode {
  const t = useTranslations('racePlay.rival');
  const state = report?.racers.get(racer.id)?.fight?.before;
  return (
    <Dialog wide title={<RacerName racer={racer} />} onClose={onClose}>
      {!report && <Loading />}
      {report && !state && <p>{t('none')}</p>}
      {state && (
        <Wearing looks={state.ticket.looks}>
          <p className="text-note">{t('asFought', { floor: state.outcomes.length + 1 })}</p>
          <div className={styles.rival}>
            <SquadView state={state} />
            <RunBonuses state={state} />
          </div>
        </Wearing>
      )}
    </Dialog>
  );
}
