import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Cause } from '@/battle/battle-result';
import { useCaptions } from '@/battle/use-captions';
import type { Progress } from '@/play/run/progress';
import { BlessingView } from '@/run-view';
import { Button } from '@/ui/button';
import { Panel } from '@/ui/panel';
import type { Racer, SeatedRace } from '../live-race';
import { Standings } from '../standings';
import type { Fight } from '../fights';
import type { FloorReport } from './battle/use-floor-report';
import { FloorHeadline, FloorOrder } from './floor-order';
import styles from './race-screen.module.css';
import { Waiting } from './waiting';

/** Long enough to read the last floor's order. The next race of a series will not wait for ever. */
const PODIUM_AFTER_MS = 10_000;

interface BetweenFloorsProps {
  readonly live: SeatedRace;
  readonly progress: Progress;
  readonly report: FloorReport | undefined;
  readonly onBless: (choice: number) => void;
  readonly onPick: (racer: Racer) => void;
  readonly onFinished: () => void;
}

function CauseOfLoss({ fight }: { readonly fight: Fight }): ReactNode {
  return (
    <Panel>
      <Cause {...fight} captions={useCaptions(fight.timeline, fight.before.rules)} />
    </Panel>
  );
}

function ToPodium({ onFinished }: Pick<BetweenFloorsProps, 'onFinished'>): ReactNode {
  const t = useTranslations('racePlay');
  const finish = useEffectEvent(onFinished);
  useEffect(() => {
    // One who is looking into a rival's satchels is left to it.
    const timer = setInterval(
      () => document.querySelector('dialog[open]') ?? finish(),
      PODIUM_AFTER_MS,
    );
    return () => clearInterval(timer);
  }, []);
  return (
    <Button tone="brass" size="large" className={styles.toPodium} onClick={onFinished}>
      <Glyph name="trophy" /> {t('toPodium')}
    </Button>
  );
}

/** What is neither shop nor battle: a wait, the blessing or the finish, beside how the race stands. */
export function BetweenFloors(props: BetweenFloorsProps): ReactNode {
  const { live, progress, report, onBless, onPick, onFinished } = props;
  const t = useTranslations();
  const { save, state } = progress;
  const floor = state.outcomes.length;
  const goesOn = state.phase === 'blessing' && state.outcomes.at(-1)?.won === false;
  const fight = report?.racers.get(live.me.id)?.fight;
  return (
    <div className={styles.between} data-phase={state.phase}>
      <div className={styles.main}>
        {state.phase !== 'shop' && (
          <FloorHeadline live={live} report={report}>
            {goesOn && <p>{t('racePlay.goesOn')}</p>}
          </FloorHeadline>
        )}
        {save.pending && <Waiting live={live} state={state} />}
        {!save.pending && state.phase === 'blessing' && (
          <BlessingView state={state} onChoose={onBless} />
        )}
        {state.phase === 'ended' && <ToPodium onFinished={onFinished} />}
      </div>
      {state.phase === 'shop' ? (
        <Panel title={t('race.standings')}>
          <Standings live={live} onPick={floor > 0 ? onPick : undefined} />
          {floor > 0 && <p className="text-note">{t('racePlay.order.hint')}</p>}
        </Panel>
      ) : (
        <div className={styles.side}>
          <FloorOrder {...{ live, floor, report, onPick }} />
          {goesOn && fight && <CauseOfLoss fight={fight} />}
        </div>
      )}
    </div>
  );
}
