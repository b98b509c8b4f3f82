import { TICKS_PER_SECOND, chapterAt } from '@chaosforge/engine';
import type { RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useCallback, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { Backdrop, Glyph } from '../art';
import { Ambience } from '../art/wearing';
import { Ochl } from '../run-view/amounts';
import type { Captions, Setting } from '../stage/shot';
import { Stage } from '../stage/stage';
import { Button } from '../ui/button';
import { Loading, Notice } from '../ui/notice';
import { useReducedMotion } from '../ui/use-media';
import styles from './arena.module.css';
import type { Film } from './film';
import { floorNumberOf } from './floor-number';
import { useClock } from './playhead';
import type { Clock } from './playhead';
import { useBattleSound } from './use-battle-sound';

/** One battle, as its views take it. */
export interface Showing {
  readonly before: RunState;
  readonly film: Film;
  readonly captions: Captions;
  readonly clock: Clock;
}

function Stopwatch({ before, film, clock }: Showing): ReactNode {
  const t = useTranslations('battle');
  const seconds = useClock(clock, (time) =>
    Math.floor(Math.min(Math.max(time, 0), film.decidedAt) / TICKS_PER_SECOND),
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

interface ArenaProps extends Showing {
  /** Only the scenery, with no Pixi. */
  readonly empty?: boolean;
  /** What lies over the stage. */
  readonly children?: ReactNode;
}

/** The stage in its biome, with its sound. */
export function Arena({ empty, children, ...showing }: ArenaProps): ReactNode {
  const { before, film, captions, clock } = showing;
  const t = useTranslations();
  const calm = useReducedMotion();
  const [failed, setFailed] = useState(false);
  const onFailure = useCallback(() => setFailed(true), []);
  const { biome, element } = chapterAt(before.rules, before.floor);
  const setting = useMemo((): Setting => {
    const condensers = before.members.flatMap(({ spec }, unit) => (spec.condenses ? [unit] : []));
    const overtimeTick = before.rules.battle.overtime.fromTick;
    const artifacts = before.members.flatMap(({ satchel }) =>
      satchel.flatMap(({ item: { spec } }) => (spec.origin === 'artifact' ? [spec.id] : [])),
    );
    const { looks } = before.ticket;
    return { film, captions, element, overtimeTick, condensers, artifacts, looks, calm };
  }, [before, film, captions, element, calm]);
  useBattleSound(film, clock);

  const retry = <Button onClick={() => setFailed(false)}>{t('shell.retry')}</Button>;
  return (
    <div className={styles.arena} data-crowded={film.fighters.length > 12 ? '' : undefined}>
      <Backdrop biome={biome} />
      <Ambience id={before.ticket.looks?.theme} />
      {!empty && !failed && (
        <Stage
          {...{ setting, clock, onFailure }}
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
        </span>
        <Stopwatch {...showing} />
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
