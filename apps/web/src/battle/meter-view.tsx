import { entryAt } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useMemo, useState, type ReactNode } from 'react';
import { Glyph, Icon } from '../art';
import { Panel } from '../ui/panel';
import { Segmented } from '../ui/segmented';
import type { BattleView } from './battlefield';
import { KINDS } from './battle-timeline';
import { MEASURES, meterOf, type Measure, type Contributor } from './meter';
import styles from './report.module.css';

type MeterProps = Pick<BattleView, 'timeline' | 'captions'> & {
  /** How many of the battle's events to count. */
  readonly eventCount: number;
};

function ContributorName({
  contributor,
  timeline,
  captions,
}: MeterProps & { readonly contributor: Contributor }): ReactNode {
  const t = useTranslations();
  const named = (icon: ReactNode, name: string): ReactNode => (
    <span className={styles.name}>
      {icon}
      <span>{name}</span>
    </span>
  );
  switch (contributor.by) {
    case 'item':
      return named(<Icon kind="item" id={contributor.id} />, t(`game.item.${contributor.id}.name`));
    case 'fighter': {
      const { kind, id } = entryAt(timeline.fighters, contributor.unit);
      return named(<Icon kind={KINDS[kind]} id={id} />, captions.fighter(contributor.unit));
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

/** What each fighter dealt, took or healed, and with which items. */
export function Meter(props: MeterProps): ReactNode {
  const { timeline, captions, eventCount } = props;
  const t = useTranslations('battle.meter');
  const [measure, setMeasure] = useState<Measure>('dealt');
  const [side, setSide] = useState<'squad' | 'monsters'>('squad');
  const rows = useMemo(
    () => meterOf(timeline, measure, side, eventCount),
    [timeline, measure, side, eventCount],
  );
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
        {rows.map(({ fighter, total, contributors }) => (
          <li key={fighter.unit}>
            <div className={styles.total}>
              <ContributorName {...props} contributor={{ by: 'fighter', unit: fighter.unit }} />
              {figure(total)}
            </div>
            {(side === 'squad' || measure === 'taken') &&
              contributors.map(({ contributor, amount }) => (
                <div key={Object.values(contributor).join()} className={styles.contributor}>
                  <ContributorName {...props} contributor={contributor} />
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
