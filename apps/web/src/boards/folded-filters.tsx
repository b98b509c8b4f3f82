import { useTranslations } from 'next-intl';
import { useId, useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import styles from './filters.module.css';

interface FoldedFiltersProps {
  /** What is chosen, in a few words each. */
  readonly summary: readonly (string | false | undefined)[];
  readonly children: ReactNode;
}

/** On a phone, filters fold into one line, so that what they filter is in view. */
export function FoldedFilters({ summary, children }: FoldedFiltersProps): ReactNode {
  const t = useTranslations('boards');
  const id = useId();
  const [open, setOpen] = useState(false);
  return (
    <div className={styles.folded}>
      <button type="button" aria-expanded={open} aria-controls={id} onClick={() => setOpen(!open)}>
        <b>{t('filters')}</b> <span>{summary.filter(Boolean).join(' · ')}</span>
        <Glyph name="next" />
      </button>
      <div id={id}>{children}</div>
    </div>
  );
}
