import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '../../art';
import { floorNumberOf } from '../../battle/floor-number';
import { useReviewText } from '../../review/use-review-text';
import { Button } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { ChallengeLink, type ChallengeSource } from '../challenge-link';
import type { BattleScene, RunTimeline, Scene } from '../run-timeline';
import { FloorMargins } from './floor-margins';
import { MarginChart, MarginLegend } from './margin-chart';
import { MarginFigure } from './margin-figure';
import { marginScaleOf } from './margin-scale';
import { ReviewFailed, ReviewProgress } from './review-progress';
import styles from './review.module.css';
import type { TheatreReview } from './use-theatre-review';

export const REVIEW_ID = 'review';

const floorOf = ({ state }: Scene): number => floorNumberOf(state.ticket, state.floor);

interface RescueProps {
  readonly review: TheatreReview;
  readonly fatal: BattleScene;
  readonly source: ChallengeSource | null;
}

/** How close the last fight was, and what would have won it. */
function Rescue({ review, fatal, source }: RescueProps): ReactNode {
  const t = useTranslations('theatre.review');
  const say = useReviewText(fatal.state);
  const { defeat, rescue } = review;
  if (defeat.status === 'failed')
    return review.status !== 'failed' && <ReviewFailed onRetry={defeat.retry} />;
  return (
    <div className={styles.rescue}>
      <Glyph name="skull" size={32} />
      <p role="status">
        <b>{t('lostOn', { floor: floorOf(fatal) })}</b>
        {defeat.value ? say.defeat(defeat.value) : t('seeking')}
      </p>
      <div className={styles.buttons}>
        {rescue && (
          <Button onClick={() => review.open(rescue)}>
            <Glyph name="satchel" /> {t('seeRescue')}
          </Button>
        )}
        {source && <ChallengeLink goal="retry" source={source} tone="brass" />}
      </div>
    </div>
  );
}

function Mistakes({ review }: { readonly review: TheatreReview }): ReactNode {
  const t = useTranslations();
  const { mistakes, status, floors, open } = review;
  if (mistakes.length === 0) {
    return (
      status === 'done' &&
      floors.length > 0 && <p className="text-note">{t('theatre.review.noMistakes')}</p>
    );
  }
  return (
    <div className={styles.mistakes} role="group" aria-label={t('theatre.review.mistakes')}>
      <b className="text-warn">
        <Glyph name="warning" /> {t('theatre.review.mistakes')}
      </b>
      {mistakes.map((advice) => (
        <Button key={advice.battle.at} size="small" onClick={() => open(advice)}>
          {t('battle.floor', { floor: floorOf(advice.battle) })}{' '}
          <MarginFigure margin={advice.margin} /> → <MarginFigure margin={advice.betterMargin} />
        </Button>
      ))}
    </div>
  );
}

interface ReviewPanelProps {
  readonly runTimeline: RunTimeline;
  readonly scene: Scene;
  readonly review: TheatreReview;
  readonly source: ChallengeSource | null;
}

/** The margin by floor, the floor on show in words, the costliest floors, and a lost run's rescue. */
export function ReviewPanel({ runTimeline, scene, review, source }: ReviewPanelProps): ReactNode {
  const t = useTranslations('theatre.review');
  const battle = useTranslations('battle');
  const { depth, held, status, floors, total, fatal, mistakes } = review;
  if (depth === 'none' && !held) return null;
  const progress = <ReviewProgress reviews={review} />;
  const picked = Math.min(floorOf(scene), floors.length) - 1;
  const floor = floors[picked];
  return (
    <Panel
      id={REVIEW_ID}
      tabIndex={-1}
      title={t('title')}
      actions={status === 'working' && progress}
    >
      {(held || status === 'failed') && progress}
      {fatal && <Rescue {...{ review, fatal, source }} />}
      {!held && (
        <div className={styles.review}>
          <div className={styles.byFloor}>
            <p>
              <b>{t('margin')}</b> · {t('about')}
            </p>
            <MarginChart
              label={t('byFloor')}
              length={runTimeline.ticket.floors}
              scale={marginScaleOf(floors)}
              marked={mistakes.map(({ battle }) => floorOf(battle) - 1)}
              onPick={(index) => floors[index] && review.showDecision(floors[index].battle)}
              {...{ floors, total, picked }}
            />
            {depth === 'whole' && <MarginLegend />}
          </div>
          <div className={styles.floor}>
            {floor && <h3>{battle('floor', { floor: picked + 1 })}</h3>}
            {floor && <FloorMargins floor={floor} onOpen={review.open} />}
            {total === 0 && <p className="text-note">{t('noFight')}</p>}
            {depth === 'margins' && <p className="text-note">{t('afterVerdict')}</p>}
          </div>
        </div>
      )}
      {depth === 'whole' && <Mistakes review={review} />}
    </Panel>
  );
}
