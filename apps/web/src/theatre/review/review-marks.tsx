import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '../../art';
import { floorNumberOf } from '../../battle/floor-number';
import { useClock } from '../../battle/playhead';
import type { Scene } from '../run-timeline';
import { visibleEndOf, type Playback } from '../use-playback';
import { MarginFigure, MarginMeaning } from './margin-figure';
import styles from './review.module.css';
import type { TheatreReview } from './use-theatre-review';

interface ReviewMarksProps {
  readonly playback: Playback;
  readonly review: TheatreReview;
}

/** Over the timeline: the battles before which the most was thrown away. */
export function ReviewMarks({ playback, review }: ReviewMarksProps): ReactNode {
  const t = useTranslations('theatre.review');
  const visibleEnd = useClock(playback.playhead, () => visibleEndOf(playback));
  return review.mistakes
    .toSorted((one, other) => one.battle.at - other.battle.at)
    .map((advice) => {
      const { at, state } = advice.battle;
      const label = t('adviceTitle', { floor: floorNumberOf(state.ticket, state.floor) });
      return (
        <button
          key={at}
          type="button"
          className={styles.mark}
          style={{ left: `clamp(12px, ${(100 * at) / visibleEnd}%, 100% - 12px)` }}
          aria-label={label}
          title={label}
          onClick={() => review.open(advice)}
        >
          <Glyph name="warning" />
        </button>
      );
    });
}

/** The margin of the battle on show, or of the one that the next action begins. */
export function CurrentMargin({
  review,
  scene,
}: {
  readonly review: TheatreReview;
  readonly scene: Scene;
}): ReactNode {
  const t = useTranslations('theatre.review');
  const floor = review.floors.find(({ battle }) => battle.played === scene.played);
  if (!floor) return null;
  return (
    <span className={styles.current} title={t('about')} data-margin>
      {t('margin')} <MarginFigure margin={floor.margin} />
      <small>
        <MarginMeaning margin={floor.margin} />
      </small>
    </span>
  );
}
