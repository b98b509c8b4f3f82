import type { EntryFragment } from '@chaosforge/client/boards';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSession } from '@/api/session';
import { Icon } from '@/art';
import { Wearing } from '@/art/wearing';
import styles from './entry-table.module.css';
import { Outcome, PlayerLink, ReplayLink, Squad } from './row-parts';
import { Rank } from './rank';
import type { Board } from './use-board';
import { useBoardText } from './use-board-text';

const COLUMNS = {
  SCORE: { outcome: 'result', value: 'score', aside: 'time' },
  CLEAR_TIME: { outcome: 'result', value: 'time', aside: 'score' },
  MERIT: { outcome: 'level', value: 'merit', aside: null },
  RATING: { outcome: 'races', value: 'rating', aside: null },
} as const;

interface EntryTableProps {
  readonly board: Board;
  readonly entries: readonly EntryFragment[];
  /** The rank that was jumped to. */
  readonly highlightedRank: number | undefined;
}

function scrollTo(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'center' });
}

export function EntryTable({ board, entries, highlightedRank }: EntryTableProps): ReactNode {
  const t = useTranslations('boards');
  const { me } = useSession();
  const { outcome, value, aside } = COLUMNS[board.rankedBy];
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th className={styles.rank}>{t('column.rank')}</th>
          <th>{t('column.player')}</th>
          <th>{t('column.squad')}</th>
          <th>{t(`column.${outcome}`)}</th>
          <th className={styles.figure}>{t(`column.${value}`)}</th>
          {aside && <th className={styles.aside}>{t(`column.${aside}`)}</th>}
          {board.rankedBy !== 'RATING' && <th className={styles.figure}>{t('column.attempts')}</th>}
          <th>
            <span className="visually-hidden">{t('column.replay')}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr
            key={entry.run.id}
            ref={entry.rank === highlightedRank ? scrollTo : undefined}
            className={clsx(entry.rank === highlightedRank && styles.highlighted)}
            aria-current={entry.player.id === me?.id || undefined}
          >
            <Cells board={board} entry={entry} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface CellsProps {
  readonly board: Board;
  readonly entry: EntryFragment;
}

function Cells({ board, entry }: CellsProps): ReactNode {
  const t = useTranslations('boards');
  const { rank, player, run } = entry;
  const { me } = useSession();
  return (
    <>
      <td className={styles.rank}>
        <Rank rank={rank} />
      </td>
      <th scope="row" className={styles.player}>
        <PlayerLink name={player.name} looks={player.looks} />
        {player.id === me?.id && <mark>{t('you')}</mark>}
      </th>
      <td className={styles.squad}>
        <Wearing looks={{ member: player.looks.member }}>
          <Squad run={run} />
        </Wearing>
      </td>
      {player.rating ? (
        <RatingCells rating={player.rating} />
      ) : (
        <ResultCells board={board} entry={entry} />
      )}
      <td className={styles.replay}>
        <ReplayLink run={run} name={player.name} />
      </td>
    </>
  );
}

function ResultCells({ board: { kind }, entry: { player, run, attempts } }: CellsProps): ReactNode {
  const t = useTranslations('boards');
  const text = useBoardText();
  const format = useFormatter();
  return (
    <>
      <td className={styles.outcome}>
        {kind ? <Outcome run={run} /> : t('level', { level: player.level })}
      </td>
      <td className={styles.value}>
        {!kind && <Icon kind="currency" id="merit" size="1.1em" />}{' '}
        {kind ? text.result(kind, run) : format.number(player.meritXp)}
      </td>
      {kind && (
        <td className={styles.aside}>
          {text.result(kind === 'SCORE' ? 'CLEAR_TIME' : 'SCORE', run)}
        </td>
      )}
      <td className={styles.attempts}>
        <span>{format.number(attempts)}</span>
        <span>{t('attempts', { count: attempts })}</span>
      </td>
    </>
  );
}

function RatingCells({
  rating,
}: {
  readonly rating: NonNullable<EntryFragment['player']['rating']>;
}): ReactNode {
  const t = useTranslations('boards');
  const { value, provisional, races } = rating;
  return (
    <>
      <td className={styles.outcome}>{t(provisional ? 'provisional' : 'races', { races })}</td>
      <td className={styles.value}>{useFormatter().number(value)}</td>
    </>
  );
}
