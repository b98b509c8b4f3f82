import type { RunCardFragment } from '@chaosforge/client/fragments';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Backdrop, Glyph, Icon } from '@/art';
import type { Chapter } from '@/boards/chapters';
import { Squad } from '@/boards/row-parts';
import { useRulesetMark } from '@/boards/ruleset-names';
import { roman } from '@/run-view/roman';
import styles from './run-card.module.css';

interface RunCardProps {
  readonly run: RunCardFragment;
  readonly chapters: readonly Chapter[];
  /** What stands in the picture's corner. */
  readonly headline: ReactNode;
  /** The card's last line. */
  readonly children: ReactNode;
}

export function RunCards({ children }: { readonly children: ReactNode }): ReactNode {
  return <ol className={styles.cards}>{children}</ol>;
}

/** A run in its biome. The whole card leads to its page. */
export function RunCard({ run, chapters, headline, children }: RunCardProps): ReactNode {
  const t = useTranslations('runs');
  const marked = useRulesetMark();
  const chapter = chapters.find(({ chapter: number }) => number === run.chapter);
  return (
    <li>
      <Link href={`/runs/${run.id}`} prefetch={false} className={styles.card}>
        <span className={styles.picture}>
          {chapter && <Backdrop biome={chapter.biome} />}
          {chapter?.boss && <Icon kind="monster" id={chapter.boss} className={styles.boss} />}
          <strong>{headline}</strong>
          <Squad run={run} />
        </span>
        <span className={styles.line}>
          <b>
            <bdi>{run.player.name}</bdi> {run.player.bot && <Glyph name="bot" label={t('bot')} />}
          </b>
          <span>{marked(`${t(`mode.${run.mode}`)} ${roman(run.chapter)}`, run.ruleset)}</span>
        </span>
        <span className={styles.line}>{children}</span>
      </Link>
    </li>
  );
}
