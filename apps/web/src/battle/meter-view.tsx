import { entryAt } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { Glyph, Icon } from '../art';
import { Panel } from '../ui/panel';
import { Segmented } from '../ui/segmented';
import type { Showing } from './arena';
import { KINDS } from './film';
import { MEASURES, meterOf } from './meter';
import type { Measure, Part } from './meter';
import styles from './report.module.css';

type MeterProps = Pick<Showing, 'film' | 'captions'> & {
  /** How many of the battle's beats to count. */
  readonly beats: number;
};

function PartName({ part, film, captions }: MeterProps & { readonly part: Part }): ReactNode {
  const t = useTranslations();
  const named = (icon: ReactNode, name: string): ReactNode => (
    <span className={styles.name}>
      {icon}
      <span>{name}</span>
    </span>
  );
  switch (part.by) {
    case 'item':
      return named(<Icon kind="item" id={part.id} />, t(`game.item.${part.id}.name`));
    case 'fighter': {
      const { kind, id } = entryAt(film.fighters, part.unit);
      return named(<Icon kind={KINDS[kind]} id={id} />, captions.fighter(part.unit));
    }
    case 'echo':
      return named(<Icon kind="status" id="echo" />, captions.skill('echo'));
    case 'thorns':
      return named(<Glyph name="def" />, t('battle.log.cause.thorns'));
    case 'overtime':
      return named(<Glyph name="clock" />, captions.word('overtime'));
    case 'self':
      return named(<Glyph name="star" />, t('battle.meter.self'));
  }
}

/** What each fighter dealt, took or mended, and with which items. */
export function Meter(props: MeterProps): ReactNode {
  const { film, captions, beats } = props;
  const t = useTranslations('battle.meter');
  const [measure, setMeasure] = useState<Measure>('dealt');
  const [side, setSide] = useState<'squad' | 'monsters'>('squad');
  const rows = useMemo(() => meterOf(film, measure, side, beats), [film, measure, side, beats]);
  const most = Math.max(1, ...rows.map(({ total }) => total));
  const figure = (amount: number): ReactNode => (
    <>
      <span className={styles.bar} style={{ width: `${(100 * amount) / most}%` }} />
      <span className={styles.amount}>{captions.number(amount)}</span>
    </>
  );
  return (
    <Panel title={t('title')}>
      <div className={styles.filters}>
        <Segmented
          label={t('measure')}
          value={measure}
          options={MEASURES.map((value) => ({ value, label: t(value) }))}
          onChange={setMeasure}
        />
        <Segmented
          label={t('side')}
          value={side}
          options={(['squad', 'monsters'] as const).map((value) => ({ value, label: t(value) }))}
          onChange={setSide}
        />
      </div>
      <ul className={styles.meter} data-measure={measure}>
        {rows.map(({ fighter, total, parts }) => (
          <li key={fighter.unit}>
            <div className={styles.total}>
              <PartName {...props} part={{ by: 'fighter', unit: fighter.unit }} />
              {figure(total)}
            </div>
            {(side === 'squad' || measure === 'taken') &&
              parts.map(({ part, amount }) => (
                <div key={Object.values(part).join()} className={styles.part}>
                  <PartName {...props} part={part} />
                  {figure(amount)}
                </div>
              ))}
          </li>
        ))}
      </ul>
      {rows.length === 0 && <p className={styles.empty}>{t('empty')}</p>}
    </Panel>
  );
}
