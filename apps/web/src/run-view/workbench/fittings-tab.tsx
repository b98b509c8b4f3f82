import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { Segmented } from '@/ui/segmented';
import { useGameText } from '../use-game-text';
import { candidatesFor, type GearContext, type Filter, type Sort } from './inventory';
import { FittingRow } from './fitting-row';
import styles from './workbench.module.css';

interface FittingsTabProps extends GearContext {
  readonly filter: Filter;
  readonly onFilter: (filter: Filter) => void;
}

/** The squad's other parts and modules, to put on the gear. */
export function FittingsTab({ filter, onFilter, ...context }: FittingsTabProps): ReactNode {
  const t = useTranslations('bench');
  const game = useGameText();
  const [sort, setSort] = useState<Sort>('fit');
  const candidates = candidatesFor(context.state, context.gear, filter, sort);

  // On a phone the list lies below the socket that was tapped.
  const pane = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (filter) pane.current?.scrollIntoView({ block: 'nearest' });
  }, [filter]);

  return (
    <div ref={pane} className={styles.pane}>
      <div className={styles.buttons}>
        <Segmented<Sort>
          label={t('sort')}
          value={sort}
          onChange={setSort}
          options={[
            { value: 'fit', label: t('byFit') },
            { value: 'cost', label: t('byCost') },
          ]}
        />
        {filter && (
          <Button size="small" aria-pressed onClick={() => onFilter(null)}>
            {t('only', {
              slot: filter === 'module' ? t('module') : game.word(`socket.${filter.socket}`),
            })}
            <Glyph name="cross" />
          </Button>
        )}
      </div>
      {candidates.length === 0 && <p className={styles.quiet}>{t('noFittings')}</p>}
      <ul className={styles.rows}>
        {candidates.map((candidate) => (
          <FittingRow key={candidate.fitting.uid} {...context} {...candidate} />
        ))}
      </ul>
    </div>
  );
}
