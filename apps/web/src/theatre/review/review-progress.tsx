import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import styles from './review.module.css';
import type { FloorReviews } from './use-floor-reviews';

/** How far a review has got, or why it has stopped. Nothing once it is done. */
export function ReviewProgress({ reviews }: { readonly reviews: FloorReviews }): ReactNode {
  const t = useTranslations('theatre.review');
  const { held, status, floors, total, retry } = reviews;
  if (held) return <Notice>{t('held')}</Notice>;
  if (status === 'failed') return <ReviewFailed onRetry={retry} />;
  if (status !== 'working') return null;
  return (
    <label className={styles.progress}>
      {t('progress', { floor: floors.length + 1, total })}
      <progress value={floors.length} max={total} />
    </label>
  );
}

export function ReviewFailed({ onRetry }: { readonly onRetry: () => void }): ReactNode {
  const t = useTranslations();
  return (
    <Notice tone="warn" action={<Button onClick={onRetry}>{t('shell.retry')}</Button>}>
      {t('theatre.review.failed')}
    </Notice>
  );
}
