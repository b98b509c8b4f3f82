import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Glyph } from '../art';
import { Button } from '../ui/button';
import styles from './report.module.css';

/** A long battle has thousands of lines, so they are shown a page at a time. */
const PAGE_LINES = 60;

/** The lines are one stop for Tab. The arrow keys move among them. */
function moveFocus(event: KeyboardEvent<HTMLOListElement>): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  buttons[buttons.findIndex((button) => button === event.target) + by]?.focus();
}

interface LineListProps<Line> {
  readonly lines: readonly Line[];
  /** How many of them may be shown. */
  readonly count: number;
  /** The line to mark and keep in view, or -1. */
  readonly current: number;
  readonly onSeek: (time: number) => void;
  readonly children: (line: Line) => ReactNode;
}

/** Lines in order of time, each a button that seeks to its moment. */
export function LineList<Line extends { readonly at: number }>(
  props: LineListProps<Line>,
): ReactNode {
  const { lines, count, current, onSeek, children } = props;
  const t = useTranslations('battle.log');

  // A page that the reader chose stays until the current line or the list changes.
  const [turned, setTurned] = useState({ page: 0, current, lines: [] as readonly Line[] });
  const held = turned.current === current && turned.lines === lines;
  const page = held ? turned.page : Math.floor(Math.max(current, 0) / PAGE_LINES);
  const [first, last] = [page * PAGE_LINES, Math.min(count, (page + 1) * PAGE_LINES)];
  const tabStop = current >= first && current < last ? current : first;

  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const box = list.current;
    const line = box?.children[tabStop - first];
    if (!box || !(line instanceof HTMLElement)) return;
    const lowest = line.offsetTop + line.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), line.offsetTop);
  }, [tabStop, first, lines]);

  const turn = (by: 1 | -1, disabled: boolean): ReactNode => (
    <Button
      size="small"
      aria-label={t(by === 1 ? 'later' : 'earlier')}
      aria-disabled={disabled}
      onClick={() => disabled || setTurned({ page: page + by, current, lines })}
    >
      <Glyph name={by === 1 ? 'next' : 'previous'} />
    </Button>
  );
  if (count === 0) return <p className={styles.empty}>{t('empty')}</p>;
  return (
    <>
      <ol ref={list} className={styles.log} onKeyDown={moveFocus}>
        {lines.slice(first, last).map((line, index) => (
          <li key={first + index}>
            <button
              type="button"
              aria-current={first + index === current}
              tabIndex={first + index === tabStop ? 0 : -1}
              onClick={() => onSeek(line.at)}
            >
              {children(line)}
            </button>
          </li>
        ))}
      </ol>
      {count > PAGE_LINES && (
        <div className={styles.pager} data-repeatable>
          {turn(-1, page === 0)}
          {t('page', { first: first + 1, last, count })}
          {turn(1, last === count)}
        </div>
      )}
    </>
  );
}
