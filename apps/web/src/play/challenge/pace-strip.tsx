import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import type { Progress } from '../run/progress';
import { paceOf } from './pace';
import { PaceTable } from './pace-table';
import styles from './pace.module.css';

/** The last floor and the coming one, beside the run to beat. */
export function PaceStrip({ progress }: { readonly progress: Progress }): ReactNode {
  const t = useTranslations('coach.pace');
  // Only a fight changes the pace, and this is made anew after each.
  const [pace] = useState(() => paceOf(progress));
  const [open, setOpen] = useState(false);
  if (!pace) return null;
  const { outcomes, phase } = progress.state;
  const fought = outcomes.length;
  const floors = phase === 'shop' ? [fought, fought + 1].filter(Boolean) : [fought];
  return (
    <section className={styles.strip} aria-label={t('title')}>
      <PaceTable pace={pace} floors={floors} />
      <Button
        size="small"
        tone="quiet"
        aria-label={t('all')}
        title={t('all')}
        onClick={() => setOpen(true)}
      >
        <Glyph name="compare" />
      </Button>
      {open && (
        <Dialog title={t('title')} onClose={() => setOpen(false)}>
          <p>{t('about')}</p>
          <PaceTable pace={pace} />
        </Dialog>
      )}
    </section>
  );
}
