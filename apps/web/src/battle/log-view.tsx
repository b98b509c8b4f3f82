import { TICKS_PER_SECOND } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { memo, useMemo, useState, type ReactNode } from 'react';
import { Icon } from '../art';
import type { Captions } from '../stage/stage-frame';
import { SelectField } from '../ui/field';
import { Panel } from '../ui/panel';
import type { BattleView } from './battlefield';
import { countUntil, type BattleTimeline } from './battle-timeline';
import { LineList } from './line-list';
import { TOPICS, filtered, logOf, type LogLine, type Topic } from './log';
import styles from './report.module.css';

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

const Line = memo(function Line(props: { readonly line: LogLine; readonly captions: Captions }) {
  const game = useTranslations('game');
  const format = useFormatter();
  const { at, topic, source, itemId, target, amount, notes } = props.line;
  const { fighter } = props.captions;
  return (
    <>
      <span className={styles.time}>
        {format.number(Math.floor(at) / TICKS_PER_SECOND, TENTHS)}
      </span>
      <span>
        {source !== null && <b>{fighter(source)} </b>}
        {itemId && (
          <>
            <Icon kind="item" id={itemId} /> {game(`item.${itemId}.name`)}{' '}
          </>
        )}
        {target !== undefined && target !== source && <b>→ {fighter(target)} </b>}
        <span className={styles.notes}>{notes.join(' · ')}</span>
      </span>
      {amount !== undefined && (
        <span className={styles.amount} data-topic={topic}>
          {format.number(amount, { signDisplay: 'exceptZero' })}
        </span>
      )}
    </>
  );
});

interface LogProps extends Pick<BattleView, 'timeline' | 'captions'> {
  /** The moment on show, whose line is marked and kept in view. With null, none is. */
  readonly time: number | null;
  /** Later lines, and those who are summoned later, are left out. */
  readonly until?: number;
  readonly onSeek: (time: number) => void;
}

export function Log({ timeline, captions, time, until = Infinity, onSeek }: LogProps): ReactNode {
  const t = useTranslations();
  const [topic, setTopic] = useState<Topic | 'all'>('all');
  const [chosen, setChosen] = useState<{ timeline: BattleTimeline; unit: number } | null>(null);
  const unit = chosen?.timeline === timeline ? chosen.unit : null;
  const all = useMemo(() => logOf(timeline, captions, t), [timeline, captions, t]);
  const lines = useMemo(() => filtered(all, topic, unit), [all, topic, unit]);
  return (
    <Panel title={t('battle.log.title')}>
      <div className={styles.filters}>
        <SelectField
          label={t('battle.log.topic')}
          value={topic}
          onChange={({ target }) =>
            setTopic(TOPICS.find((known) => known === target.value) ?? 'all')
          }
        >
          {(['all', ...TOPICS] as const).map((value) => (
            <option key={value} value={value}>
              {t(`battle.log.topics.${value}`)}
            </option>
          ))}
        </SelectField>
        <SelectField
          label={t('battle.log.fighter')}
          value={unit ?? ''}
          onChange={({ target: { value } }) =>
            setChosen(value ? { timeline, unit: Number(value) } : null)
          }
        >
          <option value="">{t('battle.log.everyone')}</option>
          {timeline.fighters
            .filter(({ enteredAt }) => enteredAt <= until)
            .map((fighter) => (
              <option key={fighter.unit} value={fighter.unit}>
                {captions.fighter(fighter.unit)}
              </option>
            ))}
        </SelectField>
      </div>
      <LineList
        lines={lines}
        count={countUntil(lines, until)}
        current={time === null ? -1 : countUntil(lines, time) - 1}
        onSeek={onSeek}
      >
        {(line) => <Line line={line} captions={captions} />}
      </LineList>
    </Panel>
  );
}
