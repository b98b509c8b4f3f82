import type { RunSummaryFragment } from '@chaosforge/client/fragments';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Glyph, Icon } from '@/art';
import type { Looks } from '@/art/looks';
import { FramedName } from '@/art/wearing';
import { floorsWonOf } from '@/battle/floor-number';
import { LinkButton } from '@/ui/button';
import { profileHref } from './profile-href';
import { Portraits } from './portraits';
import styles from './row-parts.module.css';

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
