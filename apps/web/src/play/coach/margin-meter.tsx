import type { RunState } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { useMargins } from '@/review/use-margins';
import { Button } from '@/ui/button';
import { TipButton } from '@/ui/tip-button';
import { useKeys } from '@/ui/use-keys';
import { useStored } from '@/ui/use-stored';
import styles from './coach.module.css';

/** The margin at which a bar is full, so that a bare win is at its middle. */
const BAR_MAX = 200;

/** The training aid of Practice: the margin after each move, for a player who has asked for it. */
export function MarginMeter({ state }: { readonly state: RunState }): ReactNode {
  const t = useTranslations('coach');
  const [choice, setChoice] = useStored('margin');
  const shown = choice === 'shown';
  const toggle = (): void => setChoice(shown ? 'hidden' : 'shown');
  useKeys({ g: toggle });

  const { status, value } = useMargins(shown ? state : null);
  // The last figures stay while the next are worked out, so that the bars slide and do not blink.
  const [margins, setMargins] = useState(value);
  if (value && value !== margins) setMargins(value);

  const label = t(shown ? 'margin.hide' : 'margin.show');
  return (
    <section
      className={styles.margin}
      aria-label={t('margin.title')}
      aria-busy={status === 'working'}
      data-shown={shown || undefined}
    >
      {status === 'failed' && <p>{t('failed')}</p>}
      {shown && status !== 'failed' && (
        <TipButton className={styles.bars} tip={t('margin.about')}>
          <Bar label={t('margin.title')} margin={margins?.margin} />
          {margins?.bossFloor && margins.bossFloor !== state.outcomes.length + 1 && (
            <Bar
              label={t('margin.boss', { floor: margins.bossFloor })}
              margin={margins.bossMargin}
            />
          )}
        </TipButton>
      )}
      <Button
        size="small"
        tone="quiet"
        aria-label={label}
        aria-keyshortcuts="G"
        title={`${label} (G)`}
        onClick={toggle}
      >
        <Glyph name={shown ? 'eye-off' : 'chart'} /> {!shown && label}
      </Button>
    </section>
  );
}

interface BarProps {
  readonly label: string;
  readonly margin?: number | null;
}

function Bar({ label, margin = null }: BarProps): ReactNode {
  const format = useFormatter();
  const filled = Math.min(1, (margin ?? 0) / BAR_MAX);
  return (
    <span className={styles.bar} data-margin={margin} data-wins={(margin ?? 0) >= 100}>
      <span>{label}</span>
      <i style={{ '--filled': filled }} />
      <b>{margin === null ? '…' : format.number(margin / 100, { style: 'percent' })}</b>
    </span>
  );
}
