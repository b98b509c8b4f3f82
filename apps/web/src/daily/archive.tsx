import {
  ListDailies,
  ListOwnDailyRanks,
  type League,
  type ListDailiesQuery,
} from '@chaosforge/client/daily';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useSession } from '@/api/session';
import { useQuery } from '@/api/use-query';
import { Backdrop, Glyph, Icon } from '@/art';
import { hrefOf } from '@/boards/address';
import type { Chapter } from '@/boards/chapters';
import { GrowingList, type Batch } from '@/boards/growing-list';
import { useRulesetMark } from '@/boards/ruleset-names';
import { useAddress } from '@/boards/use-address';
import { useChapterName } from '@/boards/use-chapter-name';
import { useList } from '@/boards/use-list';
import { Panel } from '@/ui/panel';
import { Day } from '@/ui/times';
import { DAYS_A_BATCH, daysBefore } from './archive-batches';
import styles from './archive.module.css';

type PastDay = ListDailiesQuery['dailies'][number];

function batchIn({ dailies }: ListDailiesQuery): Batch<PastDay> {
  const items = dailies.slice(0, DAYS_A_BATCH);
  return { items, next: (dailies.length > items.length && items.at(-1)?.day) || null };
}

interface ArchiveProps {
  readonly today: string;
  readonly league: League;
  readonly chapters: readonly Chapter[];
}

export function Archive({ today, league, chapters }: ArchiveProps): ReactNode {
  const t = useTranslations('daily');
  const list = useList(ListDailies, (before) => daysBefore(before, league), batchIn);
  return (
    <Panel title={t('archive')}>
      <GrowingList {...list} name={`${today} ${list.name}`} empty={t('noArchive')}>
        {(days) => (
          <ol className={styles.days}>
            {days.map(
              ({ day }, at) =>
                at % DAYS_A_BATCH === 0 && (
                  <DayCards
                    key={day}
                    days={days.slice(at, at + DAYS_A_BATCH)}
                    before={days[at - 1]?.day}
                    {...{ league, chapters }}
                  />
                ),
            )}
          </ol>
        )}
      </GrowingList>
    </Panel>
  );
}

interface DayCardsProps extends Omit<ArchiveProps, 'today'> {
  readonly days: readonly PastDay[];
  readonly before: string | undefined;
}

/** One batch of days. Everybody shares those, and a player's ranks are a request of their own. */
function DayCards({ days, before, league, chapters }: DayCardsProps): ReactNode {
  const { me } = useSession();
  const { data } = useQuery(me ? ListOwnDailyRanks : null, daysBefore(before, league));
  const own = (me && data?.dailies) ?? [];
  return days.map((past) => (
    <li key={past.day}>
      <DayCard
        past={past}
        spec={chapters[past.chapter - 1]}
        rank={own.find(({ day }) => day === past.day)?.leaderboard.myEntry?.rank}
      />
    </li>
  ));
}

interface DayCardProps {
  readonly past: PastDay;
  readonly spec: Chapter | undefined;
  /** The player's own. */
  readonly rank: number | undefined;
}

function DayCard({ past, spec, rank }: DayCardProps): ReactNode {
  const t = useTranslations('boards');
  const nameOf = useChapterName();
  const marked = useRulesetMark();
  const { day, kind, league } = useAddress().address;
  const { total, entries } = past.leaderboard;
  const winner = entries.nodes[0]?.player.name;
  return (
    <Link
      href={hrefOf('/daily', { day: past.day, kind, league })}
      prefetch={false}
      aria-current={past.day === day ? 'page' : undefined}
      onNavigate={() => scrollTo({ top: 0 })}
    >
      <span className={styles.scene}>
        {spec && <Backdrop biome={spec.biome} />}
        {spec?.boss && <Icon kind="monster" id={spec.boss} size={56} />}
      </span>
      <span className={styles.text}>
        <b>
          <Day time={past.day} />
        </b>
        <small>{spec && marked(nameOf(spec), past.ruleset)}</small>
        {winner && (
          <span className={styles.winner}>
            <Glyph name="crown" label={t('standing.rank', { rank: 1 })} /> <bdi>{winner}</bdi>
          </span>
        )}
        <small>
          {t('players', { count: total })}
          {rank && ` · ${t('you')} ${t('standing.rank', { rank })}`}
        </small>
      </span>
    </Link>
  );
}
