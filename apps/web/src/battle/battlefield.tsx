import { TICKS_PER_SECOND, chapterAt, squadWorthOf, type RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { Backdrop, Glyph } from '../art';
import { Ambience } from '../art/wearing';
import { Ochl, Stat } from '../run-view/amounts';
import { worthCounts } from '../run-view/consequences';
import type { Captions } from '../stage/stage-frame';
import { Stage } from '../stage/stage';
import { Button } from '../ui/button';
import { Loading, Notice } from '../ui/notice';
import { useReducedMotion } from '../ui/use-media';
import styles from './battlefield.module.css';
import type { BattleTimeline } from './battle-timeline';
import { floorNumberOf } from './floor-number';
import { useClock, type Clock } from './playhead';
import { stageSetupOf } from './stage-setup';
import { useBattleSound } from './use-battle-sound';

/** One battle, as its views take it. */
export interface BattleView {
  readonly before: RunState;
  readonly timeline: BattleTimeline;
  readonly captions: Captions;
  readonly clock: Clock;
}

function Stopwatch({ before, timeline, clock }: BattleView): ReactNode {
  const t = useTranslations('battle');
  const seconds = useClock(clock, (time) =>
    Math.floor(Math.min(Math.max(time, 0), timeline.decidedAt) / TICKS_PER_SECOND),
  );
  const late = seconds * TICKS_PER_SECOND >= before.rules.battle.overtime.fromTick;
  return (
    <span className={styles.tag} data-late={late ? '' : undefined}>
      <Glyph name="clock" />
      {t('seconds', { seconds })}
      {late && ` · ${t('word.overtime')}`}
    </span>
  );
}

interface BattlefieldProps extends BattleView {
  /** Only the scenery, with no Pixi. */
  readonly empty?: boolean;
  readonly silent?: boolean;
  /** What lies over the stage. */
  readonly children?: ReactNode;
}

/** The stage in its biome, with its sound. */
export function Battlefield({ empty, silent, children, ...view }: BattlefieldProps): ReactNode {
  const { before, timeline, captions, clock } = view;
  const t = useTranslations();
  const reducedMotion = useReducedMotion();
  const [failed, setFailed] = useState(false);
  const onFailure = useCallback(() => setFailed(true), []);
  const { biome } = chapterAt(before.rules, before.floor);
  const setup = useMemo(
    () => stageSetupOf({ before, timeline, captions }, reducedMotion),
    [before, timeline, captions, reducedMotion],
  );
  useBattleSound(timeline, clock, silent);

  const retry = <Button onClick={() => setFailed(false)}>{t('shell.retry')}</Button>;
  return (
    <div
      className={styles.battlefield}
      data-crowded={timeline.fighters.length > 12 ? '' : undefined}
    >
      <Backdrop biome={biome} />
      <Ambience id={before.ticket.looks?.theme} />
      {!empty && !failed && (
        <Stage
          {...{ setup, clock, onFailure }}
          className={styles.stage}
          label={t('battle.stage')}
          loading={
            <div className={styles.loading}>
              <Loading>{t('battle.loading')}</Loading>
            </div>
          }
        />
      )}
      <div className={styles.tags}>
        <span className={styles.tag}>
          {t('battle.floor', { floor: floorNumberOf(before.ticket, before.floor) })} ·{' '}
          {t(`game.biome.${biome}.name`)}
        </span>
        <span className={styles.tag}>
          <Ochl amount={before.reserve} />
          {worthCounts(before) && <Stat stat="worth" value={squadWorthOf(before)} />}
        </span>
        <Stopwatch {...view} />
      </div>
      {failed && (
        <div className={styles.failure}>
          <Notice tone="warn" action={retry}>
            {t('battle.noStage')}
          </Notice>
        </div>
      )}
      {children}
    </div>
  );
}
