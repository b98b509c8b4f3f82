import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { AdviceDialog } from './advice-dialog';
import { FloorMargins } from './floor-margins';
import { MarginChart } from './margin-chart';
import type { MarginScale } from './margin-scale';
import { ReviewProgress } from './review-progress';
import styles from './review.module.css';
import { mistakesIn, type Advice } from './reviewed-floor';
import type { FloorReviews } from './use-floor-reviews';

interface ComparedMarginsProps {
  readonly name: string;
  readonly reviews: FloorReviews;
  /** Both runs have the same scale and length, so that their bars can be compared by eye. */
  readonly scale: MarginScale;
  readonly length: number;
  readonly picked: number;
  readonly onPick: (index: number) => void;
}

/** One side of a comparison: a run's chart, and the picked floor in words. */
export function ComparedMargins({ name, reviews, ...chart }: ComparedMarginsProps): ReactNode {
  const t = useTranslations('theatre.review');
  const [opened, open] = useState<Advice | null>(null);
  const { depth, floors, total } = reviews;
  const floor = floors[chart.picked];
  const marked = mistakesIn(floors, null).map((advice) =>
    floors.findIndex(({ battle }) => battle === advice.battle),
  );
  return (
    <div className={styles.compared}>
      {depth !== 'none' && (
        <MarginChart label={`${name}: ${t('byFloor')}`} {...{ floors, total, marked }} {...chart} />
      )}
      <ReviewProgress reviews={reviews} />
      {floor && <FloorMargins floor={floor} onOpen={open} />}
      {opened && floor && <AdviceDialog advice={opened} onClose={() => open(null)} />}
    </div>
  );
}
