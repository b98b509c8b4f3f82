import { TICKS_PER_SECOND } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { memo, useEffect, useMemo, useRef, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { Glyph, Icon } from '../art';
import type { Captions } from '../stage/shot';
import { Button } from '../ui/button';
import { SelectField } from '../ui/field';
import { Panel } from '../ui/panel';
import type { Showing } from './arena';
import { countUntil } from './film';
import { TOPICS, filtered, logOf } from './log';
import type { LogLine, Topic } from './log';
import styles from './report.module.css';

/** A long battle has thousands of lines, so they are shown a page at a time. */
const PAGE_LINES = 100;
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

interface LineProps {
  readonly line: LogLine;
  readonly captions: Captions;
  readonly current: boolean;
  readonly tabStop: boolean;
  readonly onSeek: (time: number) => void;
}

const Line = memo(function Line({ line, captions, current, tabStop, onSeek }: LineProps) {
  const game = useTranslations('game');
  const format = useFormatter();
  const { at, topic, source, itemId, target, amount, notes } = line;
  return (
    <li data-topic={topic}>
      <button
        type="button"
        aria-current={current}
        tabIndex={tabStop ? 0 : -1}
        onClick={() => onSeek(at)}
      >
        <span className={styles.time}>
          {format.number(Math.floor(at) / TICKS_PER_SECOND, TENTHS)}
        </span>
        <span>
          {source !== null && <b>{captions.fighter(source)} </b>}
          {itemId && (
            <>
              <Icon kind="item" id={itemId} /> {game(`item.${itemId}.name`)}{' '}
            </>
          )}
          {target !== undefined && target !== source && <b>→ {captions.fighter(target)} </b>}
          <span className={styles.notes}>{notes.join(' · ')}</span>
        </span>
        {amount !== undefined && (
          <span className={styles.amount}>
            {format.number(amount, { signDisplay: 'exceptZero' })}
          </span>
        )}
      </button>
    </li>
  );
});

/** The lines are one stop for Tab. The arrow keys move among them. */
function moveFocus(event: KeyboardEvent<HTMLOListElement>): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  buttons[buttons.findIndex((button) => button === event.target) + by]?.focus();
}

interface LogProps extends Pick<Showing, 'film' | 'captions'> {
  /** The moment on show, whose line is marked and kept in view. With null, none is. */
  readonly time: number | null;
  /** Later lines are left out. */
  readonly until?: number;
  readonly onSeek: (time: number) => void;
}

export function Log({ film, captions, time, until = Infinity, onSeek }: LogProps): ReactNode {
  const t = useTranslations();
  const [topic, setTopic] = useState<Topic | 'all'>('all');
  const [unit, setUnit] = useState<number | null>(null);
  const all = useMemo(() => logOf(film, captions, t), [film, captions, t]);
  const lines = useMemo(() => filtered(all, topic, unit), [all, topic, unit]);
  const count = countUntil(lines, until);
  const current = time === null ? -1 : countUntil(lines, time) - 1;

  // A page that the reader turned to holds until the moment or the lines change.
  const [turned, setTurned] = useState({ page: 0, current, lines: [] as LogLine[] });
  const held = turned.current === current && turned.lines === lines;
  const page = held ? turned.page : Math.floor(Math.max(current, 0) / PAGE_LINES);
  const [first, last] = [page * PAGE_LINES, Math.min(count, (page + 1) * PAGE_LINES)];
  const tabStop = current >= first && current < last ? current : first;
  const turn = (by: number): void => setTurned({ page: page + by, current, lines });

  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const box = list.current;
    const line = box?.children[tabStop - first];
    if (!box || !(line instanceof HTMLElement)) return;
    const lowest = line.offsetTop + line.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), line.offsetTop);
  }, [tabStop, first, lines]);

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
          {['all', ...TOPICS].map((value) => (
            <option key={value} value={value}>
              {t(`battle.log.topics.${value}`)}
            </option>
          ))}
        </SelectField>
        <SelectField
          label={t('battle.log.fighter')}
          value={unit ?? ''}
          onChange={({ target }) => setUnit(target.value === '' ? null : Number(target.value))}
        >
          <option value="">{t('battle.log.everyone')}</option>
          {film.fighters.map((fighter) => (
            <option key={fighter.unit} value={fighter.unit}>
              {captions.fighter(fighter.unit)}
            </option>
          ))}
        </SelectField>
      </div>
      {count === 0 && <p className={styles.empty}>{t('battle.log.empty')}</p>}
      <ol ref={list} className={styles.log} onKeyDown={moveFocus} hidden={count === 0}>
        {lines.slice(first, last).map((line, index) => (
          <Line
            key={first + index}
            {...{ line, captions, onSeek }}
            current={first + index === current}
            tabStop={first + index === tabStop}
          />
        ))}
      </ol>
      {count > PAGE_LINES && (
        <div className={styles.pager}>
          <Button
            size="small"
            aria-label={t('battle.log.earlier')}
            disabled={page === 0}
            onClick={() => turn(-1)}
          >
            <Glyph name="previous" />
          </Button>
          {t('battle.log.page', { first: first + 1, last, count })}
          <Button
            size="small"
            aria-label={t('battle.log.later')}
            disabled={last === count}
            onClick={() => turn(1)}
          >
            <Glyph name="next" />
          </Button>
        </div>
      )}
    </Panel>
  );
}
