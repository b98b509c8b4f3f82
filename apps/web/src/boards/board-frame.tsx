'use client';

import { ReadDailyTerms } from '@chaosforge/client/daily';
import { useFormatter, useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { useQuery, type QueryState } from '@/api/use-query';
import { Glyph } from '@/art';
import { FramedName } from '@/art/wearing';
import { Refused } from '@/refusal/refused';
import { Loading, Notice } from '@/ui/notice';
import { hasChapters, hrefOf, type Address } from './address';
import styles from './board-frame.module.css';
import type { Chapter } from './chapters';
import type { FrameLook } from './frame-look';
import { Outcome } from './row-parts';
import { Rank } from './rank';
import { dayScopeOf, extentOf, scopeOf, type BoardScope } from './scope';
import { useBoard } from './use-board';
import { useBoardText } from './use-board-text';
import { useChapterName } from './use-chapter-name';

/** A new week or day is a new board, of which the old one's subscription says nothing. */
const REFRESH_MS = 60_000;
const RETRY_MS = 5_000;

/** Nobody is there to press a button: it asks again by itself, and outlasts an outage. */
function useUnattended<Data>(query: QueryState<Data>): QueryState<Data> {
  const { data, error, loading, reload } = query;
  const [latest, setLatest] = useState(data);
  if (data && JSON.stringify(data) !== JSON.stringify(latest)) setLatest(data);
  useEffect(() => {
    if (loading) return;
    const timer = setTimeout(reload, error?.transient ? RETRY_MS : REFRESH_MS);
    return () => clearTimeout(timer);
  }, [loading, error, reload]);
  return { ...query, data: data ?? latest };
}

interface BoardFrameProps {
  readonly address: Address;
  readonly look: FrameLook;
  readonly chapters: readonly Chapter[];
}

/** A board of /leaderboards, for a stream or another site. */
export function LeaderboardFrame(props: BoardFrameProps): ReactNode {
  return <Frame {...props} path="/leaderboards" scope={scopeOf(props.address)} />;
}

/** A day's board. Without a day in its address, it goes on from each day to the next. */
export function DailyFrame(props: BoardFrameProps): ReactNode {
  const t = useTranslations('daily');
  const { address } = props;
  const { data, error } = useUnattended(useQuery(ReadDailyTerms, { day: address.day }));
  if (!data) return error ? <Refused error={error} badInput={t('noSuchDay')} /> : <Loading />;
  if (!data.daily) return <Notice>{t('noSuchDay')}</Notice>;
  return <Frame {...props} path="/daily" scope={dayScopeOf(data.daily, address)} />;
}

function Frame(props: BoardFrameProps & { path: string; scope: BoardScope }): ReactNode {
  const { address, look, chapters, path, scope } = props;
  const t = useTranslations('boards');
  const shell = useTranslations('shell');
  const format = useFormatter();
  const text = useBoardText();
  const nameOf = useChapterName();
  const { data: board, error } = useUnattended(useBoard(scope, extentOf(address)));
  if (!board) return error ? <Refused error={error} badInput={t('noSuchBoard')} /> : <Loading />;

  const ofChapter = 'chapter' in scope ? scope : undefined;
  const mode = t(`mode.${ofChapter?.mode === 'DAILY' ? 'DAILY' : address.mode}`);
  const spec = ofChapter && chapters[ofChapter.chapter - 1];
  const terms = [
    spec && mode,
    board.kind && t(`kind.${board.kind}`),
    hasChapters(address.mode) && text.period(board.period),
    address.league === 'BOT' && t('league.BOT'),
  ];
  return (
    <section className={styles.frame} data-clear={look.clear || undefined}>
      <div className={styles.head}>
        <h1>{spec ? nameOf(spec) : mode}</h1>
        <p suppressHydrationWarning>{terms.filter(Boolean).join(' · ')}</p>
      </div>
      {board.entries.nodes.length === 0 && (
        <p className={styles.empty}>{t(board.total === 0 ? 'empty.board' : 'empty.ALL')}</p>
      )}
      <ol className={styles.rows}>
        {board.entries.nodes.slice(0, look.rows).map(({ rank, player, run }) => (
          <li key={run.id}>
            <Rank rank={rank} />
            <span className={styles.name}>
              <FramedName frame={player.looks.frame}>{player.name}</FramedName>
            </span>
            {board.kind === 'SCORE' && <Outcome run={run} />}
            <b>
              {board.kind
                ? text.result(board.kind, run)
                : format.number(player.rating?.value ?? player.meritXp)}
            </b>
          </li>
        ))}
      </ol>
      <p className={styles.foot}>
        <span>
          <Glyph name="players" /> {t('players', { count: board.total })}
        </span>
        <a href={hrefOf(path, address)} target="_blank" rel="noopener">
          {shell('name')}
        </a>
      </p>
    </section>
  );
}
