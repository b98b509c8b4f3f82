import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { Clock } from '@/battle/playhead';
import { stageSetupOf } from '@/battle/stage-setup';
import { useCaptionsOf } from '@/battle/use-captions';
import type { Area } from '@/stage/formation';
import { useWall } from '@/stage/use-wall';
import { Loading, Notice } from '@/ui/notice';
import { useReducedMotion } from '@/ui/use-media';
import { gridOf } from './grid';
import { Tile, type TileProps } from './tile';
import type { FloorFights } from './use-fights';
import styles from './wall.module.css';

const TILE_SHAPE = { width: 3, height: 2 };
/** Satchels show under this many battles at the most, and under tiles of at least this height. */
const SATCHELS = { tilesMax: 2, heightMin: 380 };

interface WallProps extends Pick<TileProps, 'moment' | 'floor' | 'biome' | 'onPick'> {
  readonly racers: readonly string[];
  readonly fights: FloorFights | undefined;
  /** In ticks of the battles. */
  readonly clock: Clock;
  readonly area: Area;
}

/** Some racers' battles side by side. The tiles are elements, and one canvas lies over them all. */
export function Wall({ racers, fights, clock, area, ...shared }: WallProps): ReactNode {
  const t = useTranslations('battle');
  const captionsOf = useCaptionsOf();
  const reducedMotion = useReducedMotion();
  const views = useMemo(() => {
    const entries = [...(fights ?? [])].map(([id, fight]) => {
      return [id, { ...fight, captions: captionsOf(fight.timeline, fight.before.rules) }] as const;
    });
    return new Map(entries);
  }, [fights, captionsOf]);

  const host = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const skins = [...views.values()].some(({ before }) => before.ticket.looks?.member);
  const { show, failed } = useWall(host, skins, clock.hold);
  const shown = racers.join();
  useEffect(() => {
    const elements = [...(list.current?.querySelectorAll<HTMLElement>('[data-arena]') ?? [])];
    const arenas = elements.flatMap((element) => {
      const view = views.get(element.dataset.arena ?? '');
      return view ? [{ element, setup: stageSetupOf(view, reducedMotion) }] : [];
    });
    return show?.(arenas, clock);
  }, [show, shown, views, clock, reducedMotion]);

  const { columns, rows } = gridOf(racers.length, area, TILE_SHAPE);
  const withSatchels =
    racers.length <= SATCHELS.tilesMax && area.height / rows >= SATCHELS.heightMin;
  return (
    <div className={styles.wall}>
      <ul
        ref={list}
        className={styles.tiles}
        style={{ '--across': columns, '--down': rows }}
        aria-label={t('title')}
      >
        {racers.map((id) => (
          <Tile key={id} view={views.get(id)} {...{ id, clock, withSatchels, ...shared }} />
        ))}
      </ul>
      <div ref={host} className={styles.canvas} aria-hidden />
      {!show && !failed && (
        <div className={styles.loading}>
          <Loading>{t('loading')}</Loading>
        </div>
      )}
      {failed && (
        <div className={styles.failure}>
          <Notice tone="warn">{t('noStage')}</Notice>
        </div>
      )}
    </div>
  );
}
