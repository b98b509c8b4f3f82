import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '../../art';
import { Button } from '../../ui/button';
import { MarginFigure, MarginMeaning } from './margin-figure';
import styles from './review.module.css';
import { adviceOn, type Advice, type ReviewedFloor } from './reviewed-floor';

interface FloorMarginsProps {
  readonly floor: ReviewedFloor;
  readonly onOpen: (advice: Advice) => void;
}

function Row({ label, margin }: { readonly label: string; readonly margin: number }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <MarginFigure margin={margin} />
        <small>
          <MarginMeaning margin={margin} />
        </small>
      </dd>
    </div>
  );
}

/** One column of the chart, in words, with the way to its better packing. */
export function FloorMargins({ floor, onOpen }: FloorMarginsProps): ReactNode {
  const t = useTranslations('theatre.review');
  const { margin, whole } = floor;
  const advice = adviceOn(floor);
  return (
    <>
      <dl className={styles.margins}>
        <Row label={t('played')} margin={margin} />
        {whole && <Row label={t('best')} margin={whole.bestMargin} />}
        {whole?.bossMargin != null && whole.bossFloor !== whole.floor && (
          <Row label={t('nextBoss')} margin={whole.bossMargin} />
        )}
      </dl>
      {advice && (
        <Button size="small" onClick={() => onOpen(advice)}>
          <Glyph name="satchel" /> {t('see')}
        </Button>
      )}
      {whole && !advice && <p className="text-note">{t('noBetter')}</p>}
    </>
  );
}
