import type { ResultBreakdown } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { WareIcon } from '@/art';
import { Panel } from '@/ui/panel';
import { Ochl } from './amounts';
import styles from './result-view.module.css';
import { useGameText } from './use-game-text';
import { roman } from './roman';

/** What the end of the run sold: the total and, on request, each thing from the dearest down. */
export function FinalSale({ breakdown }: { readonly breakdown: ResultBreakdown }): ReactNode {
  const t = useTranslations('table.sale');
  const game = useGameText();
  const lines = breakdown.saleLines.toSorted((one, other) => other.ochl - one.ochl);
  const total = (
    <strong className={styles.total} data-sale={breakdown.ochl.sale}>
      <Ochl amount={breakdown.ochl.sale} />
    </strong>
  );
  return (
    <Panel title={t('title')} actions={total}>
      {lines.length === 0 ? (
        <p>{t('nothing')}</p>
      ) : (
        <details className={styles.sale}>
          <summary>{t('lines', { count: lines.length })}</summary>
          <ul>
            {lines.map(({ goods: { uid, spec, tier }, ochl }) => (
              <li key={uid}>
                <WareIcon spec={spec} size={26} />
                <span>{`${game.ware(spec)} ${tier > 1 ? roman(tier) : ''}`}</span>
                <Ochl amount={ochl} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </Panel>
  );
}
