import { useTranslations } from 'next-intl';
import { useRef, type ReactNode } from 'react';
import { useSession } from '@/api/session';
import { Glyph } from '@/art';
import { Refused } from '@/refusal/refused';
import { Button } from '@/ui/button';
import { Loading } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { Segmented } from '@/ui/segmented';
import { TOP, VIEWS, type RowRange } from './address';
import styles from './board.module.css';
import { Countdown, useSecondsUntil } from './countdown';
import { EntryTable } from './entry-table';
import { Histogram, Records, Standing } from './insights';
import { JumpToRank, Pager } from './pager';
import { useAddress } from './use-address';
import { useBoard, type Board, type BoardScope } from './use-board';

interface BoardViewProps {
  readonly title: string;
  readonly scope: BoardScope;
  /** A link to play, shown while the board is empty or lacks the player. */
  readonly playLink?: ReactNode;
}

/** One board, live: the rows that the address names, its histogram and its records. */
export function BoardView({ title, scope, playLink }: BoardViewProps): ReactNode {
  const t = useTranslations('boards');
  const { me } = useSession();
  const { address, go } = useAddress();
  // Someone else's link may ask for a view that needs a player.
  const range = me === null && address.view !== 'ALL' ? TOP : address;
  const ready = range.view === 'ALL' || me !== undefined;
  const { data: board, error, loading, reload } = useBoard(scope, ready ? range : null);
  const head = useRef<HTMLDivElement>(null);

  const goToPage = (wanted: Partial<RowRange>): void => {
    go(wanted);
    head.current?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <div className={styles.board} aria-busy={loading || !ready}>
      <Panel title={title} actions={board && <BoardStatus board={board} />}>
        <div ref={head} className={styles.tools}>
          <Segmented
            label={t('view.label')}
            value={range.view}
            options={VIEWS.map((value) => ({
              value,
              label: t(`view.${value}`),
              disabled: value !== 'ALL' && !me,
            }))}
            onChange={(view) => go({ view })}
          />
          {board && board.total > 1 && (
            <JumpToRank total={board.total} onJump={(rank) => go({ view: 'ALL', rank })} />
          )}
        </div>
        {error && <Refused error={error} onRetry={reload} badInput={t('noSuchBoard')} />}
        {!error && !board && <Loading />}
        {board?.rows.nodes.length === 0 && (
          <EmptyBoard board={board} view={range.view} playLink={playLink} />
        )}
        {board && board.rows.nodes.length > 0 && (
          <>
            <EntryTable board={board} highlightedRank={range.rank} />
            <Pager board={board} view={range.view} go={goToPage} />
          </>
        )}
        {board && range.view === 'FOLLOWED' && <p className={styles.note}>{t('followHint')}</p>}
        {board && (
          <p className={styles.note}>
            {t(`order.${board.rankedBy}`, { ruleset: String(board.ruleset) })}
          </p>
        )}
      </Panel>
      {board && board.total > 0 && (
        <div className={styles.insights}>
          <Standing board={board} />
          <Histogram board={board} />
          <Records key={board.id} board={board} />
        </div>
      )}
    </div>
  );
}

function BoardStatus({ board: { total, period } }: { readonly board: Board }): ReactNode {
  const t = useTranslations('boards');
  // The Daily has a countdown of its own.
  const endsAt = period.kind === 'DAY' ? null : period.endsAt;
  return (
    <p className={styles.status}>
      <span>
        <Glyph name="players" /> {t('players', { count: total })}
      </span>
      {endsAt && <Deadline endsAt={endsAt} />}
    </p>
  );
}

function Deadline({ endsAt }: { readonly endsAt: string }): ReactNode {
  const t = useTranslations('boards');
  const seconds = useSecondsUntil(endsAt);
  if (seconds === undefined) return null;
  return (
    <span>
      <Glyph name={seconds > 0 ? 'clock' : 'lock'} />{' '}
      {seconds > 0
        ? t.rich('endsIn', { left: () => <Countdown seconds={seconds} /> })
        : t('closed')}
    </span>
  );
}

interface EmptyBoardProps extends Pick<BoardViewProps, 'playLink'> {
  readonly board: Board;
  readonly view: RowRange['view'];
}

/** Why there are no rows, and where to go instead. */
function EmptyBoard({ board, view, playLink }: EmptyBoardProps): ReactNode {
  const t = useTranslations('boards.empty');
  const { address, go } = useAddress();
  const empty = board.total === 0;
  return (
    <div className={styles.empty}>
      <Glyph name="trophy" size={64} />
      <p>{t(empty ? 'board' : view)}</p>
      <div>
        {(empty || view === 'AROUND') && playLink}
        {!empty && <Button onClick={() => go(TOP)}>{t('top')}</Button>}
        {empty && address.league === 'HUMAN' && (
          <Button onClick={() => go({ ...TOP, league: 'BOT' })}>
            <Glyph name="bot" /> {t('bots')}
          </Button>
        )}
      </div>
    </div>
  );
}
