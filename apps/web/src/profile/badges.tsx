import type { ProfileFragment } from '@chaosforge/client/profile';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import { boardHref, type OnChapterBoard } from '@/boards/board-name';
import { useRulesetMark } from '@/boards/ruleset-names';
import { useBoardText } from '@/boards/use-board-text';
import { roman } from '@/run-view/roman';
import { Panel } from '@/ui/panel';
import styles from './profile.module.css';

const SHOWN_AT_FIRST = 8;

type Badge = OnChapterBoard<ProfileFragment['badges'][number]>;

interface Props {
  readonly badges: readonly Badge[];
}

export function Badges({ badges }: Props): ReactNode {
  const t = useTranslations('profile');
  const older = badges.slice(SHOWN_AT_FIRST);
  return (
    <Panel title={t('badges')}>
      {badges.length === 0 ? (
        <p className="text-dim">{t('noBadges')}</p>
      ) : (
        <BadgeList badges={badges.slice(0, SHOWN_AT_FIRST)} />
      )}
      {older.length > 0 && (
        <details className={styles.older}>
          <summary>{t('moreBadges', { count: older.length })}</summary>
          <BadgeList badges={older} />
        </details>
      )}
    </Panel>
  );
}

function BadgeList({ badges }: Props): ReactNode {
  const t = useTranslations('profile');
  const boards = useTranslations('boards');
  const text = useBoardText();
  const marked = useRulesetMark();
  return (
    <ul className={styles.badges}>
      {badges.map(({ top, rank, board }) => (
        <li key={board.id}>
          <Link href={boardHref(board, { rank })} prefetch={false}>
            <span className={styles.medal} data-top={top}>
              <Glyph name={top === 1 ? 'crown' : top === 10 ? 'trophy' : 'medal'} size={24} />
            </span>
            <span>
              <b>{top === 1 ? t('champion') : t('top', { top, rank })}</b>
              <small>
                {boards(`mode.${board.mode}`)} {roman(board.chapter)} ·{' '}
                {boards(`kind.${board.kind}`)}
              </small>
              <small suppressHydrationWarning>
                {marked(text.period(board.period), board.ruleset)}
              </small>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
