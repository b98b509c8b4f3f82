import type { ReadFrontPageQuery } from '@chaosforge/client/live';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Backdrop, Glyph, Icon, type GlyphName } from '@/art';
import { profileHref } from '@/boards/profile-href';
import type { Chapter } from '@/boards/chapters';
import { Rank } from '@/boards/rank';
import { useChapterName } from '@/boards/use-chapter-name';
import { roman } from '@/run-view/roman';
import { LinkButton } from '@/ui/button';
import { Panel } from '@/ui/panel';
import styles from './panels.module.css';

interface Row {
  readonly href: string;
  readonly mark: ReactNode;
  readonly name: string;
  readonly figure: number | undefined;
  readonly bot?: boolean;
  readonly provisional?: boolean;
}

interface ListPanelProps {
  readonly topic: 'daily' | 'ratings' | 'records';
  readonly glyph: GlyphName;
  readonly href: string;
  readonly rows: readonly Row[];
  readonly children?: ReactNode;
}

function ListPanel({ topic, glyph, href, rows, children }: ListPanelProps): ReactNode {
  const t = useTranslations('home');
  const runs = useTranslations('runs');
  const format = useFormatter();
  const title = (
    <>
      <Glyph name={glyph} /> {t(`${topic}.title`)}
    </>
  );
  return (
    <Panel title={title}>
      {children}
      {rows.length === 0 ? (
        <p className={styles.empty}>
          {!children && <Glyph name={glyph} size={44} />}
          {t(`${topic}.empty`)}
        </p>
      ) : (
        <ol className={styles.rows}>
          {rows.map((row) => (
            <li key={row.href}>
              <Link href={row.href} prefetch={false}>
                {row.mark}
                <b>
                  <bdi>{row.name}</bdi> {row.bot && <Glyph name="bot" label={runs('bot')} />}
                </b>
                <span title={row.provisional ? t('ratings.provisional') : undefined}>
                  {row.figure !== undefined && format.number(row.figure)}
                  {row.provisional && '?'}
                </span>
              </Link>
            </li>
          ))}
        </ol>
      )}
      <LinkButton size="small" href={href} prefetch={false}>
        {t(`${topic}.link`)}
      </LinkButton>
    </Panel>
  );
}

interface DailyPanelProps {
  readonly daily: NonNullable<ReadFrontPageQuery['daily']>;
  readonly chapters: readonly Chapter[];
}

export function DailyPanel({ daily, chapters }: DailyPanelProps): ReactNode {
  const t = useTranslations('home.daily');
  const nameOf = useChapterName();
  const chapter = chapters[daily.chapter - 1];
  const { total, entries } = daily.leaderboard;
  const rows = entries.nodes.map(({ rank, player: { name }, run }) => ({
    href: `/runs/${run.id}`,
    mark: <Rank rank={rank} />,
    name,
    figure: run.result?.score,
  }));
  return (
    <ListPanel topic="daily" glyph="calendar" href="/daily" rows={rows}>
      {chapter && (
        <div className={styles.tower}>
          <Backdrop biome={chapter.biome} />
          <p>
            <b>{nameOf(chapter)}</b> {t('ranked', { count: total })}
          </p>
          {chapter.boss && <Icon kind="monster" id={chapter.boss} size={64} />}
        </div>
      )}
    </ListPanel>
  );
}

export function RatingsPanel(props: {
  readonly entries: ReadFrontPageQuery['ratings']['entries']['nodes'];
}): ReactNode {
  const rows = props.entries.map(({ rank, player: { name, rating } }) => ({
    href: profileHref(name),
    mark: <Rank rank={rank} />,
    name,
    figure: rating?.value,
    provisional: rating?.provisional,
  }));
  return <ListPanel topic="ratings" glyph="chart" href="/leaderboards?mode=ratings" rows={rows} />;
}

export function RecordsPanel({
  runs,
}: {
  readonly runs: ReadFrontPageQuery['latestRecords'];
}): ReactNode {
  const rows = runs.map(({ id, chapter, player, result }) => ({
    href: `/runs/${id}`,
    mark: <span className={styles.chapter}>{roman(chapter)}</span>,
    ...player,
    figure: result?.score,
  }));
  return <ListPanel topic="records" glyph="trophy" href="/leaderboards" rows={rows} />;
}
