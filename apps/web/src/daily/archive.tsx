import { ListDailies, type League, type ListDailiesQuery } from '@chaosforge/client/daily';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { request } from '@/api/request';
import { Backdrop, Glyph, Icon } from '@/art';
import { hrefOf } from '@/boards/address';
import type { Chapter } from '@/boards/chapters';
import { GrowingList, type Batch } from '@/boards/growing-list';
import { useRulesetMark } from '@/boards/ruleset-names';
import { useAddress } from '@/boards/use-address';
import { useChapterName } from '@/boards/use-chapter-name';
import { Panel } from '@/ui/panel';
import styles from './archive.module.css';

const DAYS_A_BATCH = 12;

type PastDay = ListDailiesQuery['dailies'][number];

async function daysBefore(before: string | null, league: League): Promise<Batch<PastDay>> {
  // One more than is shown, to learn whether there are more.
  const { dailies } = await request(ListDailies, { first: DAYS_A_BATCH + 1, before, league });
  const items = dailies.slice(0, DAYS_A_BATCH);
  return { items, next: (dailies.length > items.length && items.at(-1)?.day) || null };
}

interface ArchiveProps {
  readonly league: League;
  readonly chapters: readonly Chapter[];
}

export function Archive({ league, chapters }: ArchiveProps): ReactNode {
  const t = useTranslations('daily');
  return (
    <Panel title={t('archive')}>
      <GrowingList load={(before) => daysBefore(before, league)} empty={t('noArchive')}>
        {(days) => (
          <ol className={styles.days}>
            {days.map((past) => (
              <li key={past.day}>
                <DayCard past={past} spec={chapters[past.chapter - 1]} />
              </li>
            ))}
          </ol>
        )}
      </GrowingList>
    </Panel>
  );
}

function DayCard({ past, spec }: { readonly past: PastDay; readonly spec?: Chapter }): ReactNode {
  const t = useTranslations('boards');
  const format = useFormatter();
  const nameOf = useChapterName();
  const marked = useRulesetMark();
  const { day, kind, league } = useAddress().address;
  const { total, myEntry, entries } = past.leaderboard;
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
        <b>{format.dateTime(new Date(past.day), { dateStyle: 'medium' })}</b>
        <small>{spec && marked(nameOf(spec), past.ruleset)}</small>
        {winner && (
          <span className={styles.winner}>
            <Glyph name="crown" label={t('standing.rank', { rank: 1 })} /> <bdi>{winner}</bdi>
          </span>
        )}
        <small>
          {t('players', { count: total })}
          {myEntry && ` · ${t('you')} ${t('standing.rank', { rank: myEntry.rank })}`}
        </small>
      </span>
    </Link>
  );
}
