import type { RunSummaryFragment } from '@chaosforge/client/fragments';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Glyph, Icon } from '@/art';
import type { Looks } from '@/art/looks';
import { FramedName } from '@/art/wearing';
import { floorsWonOf } from '@/battle/floor-number';
import { LinkButton } from '@/ui/button';
import { profileHref } from './address';
import styles from './row-parts.module.css';

/** The first three are drawn as medals. */
export function Rank({ rank }: { readonly rank: number }): ReactNode {
  const metal = [styles.gold, styles.silver, styles.bronze][rank - 1];
  return <span className={clsx(styles.rank, metal)}>{useFormatter().number(rank)}</span>;
}

interface PlayerLinkProps {
  readonly name: string;
  readonly looks?: Looks;
}

export function PlayerLink({ name, looks }: PlayerLinkProps): ReactNode {
  return (
    <Link href={profileHref(name)} prefetch={false} className={styles.player}>
      <FramedName frame={looks?.frame}>{name}</FramedName>
    </Link>
  );
}

export function Squad({ run }: { readonly run: RunSummaryFragment }): ReactNode {
  const t = useTranslations('boards');
  if (run.squad.length === 0) return <span className={styles.dim}>{t('sealed')}</span>;
  return <Portraits squad={run.squad} />;
}

interface PortraitsProps {
  readonly squad: readonly { readonly position: string; readonly special?: boolean }[];
}

export function Portraits({ squad }: PortraitsProps): ReactNode {
  const game = useTranslations('game.position');
  const names = squad.map(({ position }) => game(`${position}.name`)).join(', ');
  return (
    <span className={styles.squad} role="img" aria-label={names} title={names}>
      {squad.map(({ position, special }, index) => (
        <span key={index} className={clsx(special && styles.special)}>
          <Icon kind="position" id={position} size="82%" />
        </span>
      ))}
    </span>
  );
}

export function Outcome({ run }: { readonly run: RunSummaryFragment }): ReactNode {
  const t = useTranslations('boards');
  const { result } = run;
  if (!result) return null;
  if (!result.cleared) {
    const floors = floorsWonOf(run, result.floorReached);
    return <span className={styles.dim}>{t('floorsWon', { floors })}</span>;
  }
  return (
    <span className={styles.cleared}>
      <Icon kind="currency" id="seal" size="1.3em" /> {t('cleared')}
    </span>
  );
}

interface ReplayLinkProps {
  readonly run: RunSummaryFragment;
  /** Whose run it is, for a screen reader. */
  readonly name: string;
}

export function ReplayLink({ run, name }: ReplayLinkProps): ReactNode {
  const t = useTranslations('boards');
  if (run.sealed) {
    return (
      <span className={styles.locked} title={t('sealedReplay')}>
        <Glyph name="lock" label={t('sealedReplay')} />
      </span>
    );
  }
  const label = t('watch', { name });
  return (
    <LinkButton
      size="small"
      href={`/runs/${run.id}`}
      prefetch={false}
      aria-label={label}
      title={label}
    >
      <Glyph name="play" />
    </LinkButton>
  );
}
