import type { RunDetailsFragment } from '@chaosforge/client/theatre';
import type { Ticket } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Glyph } from '../art';
import { FramedName } from '../art/wearing';
import { profileHref } from '../boards/profile-href';
import { useRulesetMark } from '../boards/ruleset-names';
import { raceHref } from '../race/race-href';
import { roman } from '../run-view/roman';
import { isUnderWay } from './run-status';
import styles from './theatre.module.css';
import { useSourceName, type ReplaySource } from './use-source-name';

interface RunHeaderProps {
  readonly source: ReplaySource;
  readonly terms: Pick<Ticket, 'ruleset' | 'mode' | 'chapter'>;
  /** The title frame that the player wore. */
  readonly frame?: string;
  readonly children?: ReactNode;
}

/** A racer may be a house bot or a deleted account, so profiles are left to the race's page. */
function PlayerName({
  run,
  frame,
}: {
  readonly run: RunDetailsFragment;
  readonly frame?: string;
}): ReactNode {
  const name = <FramedName frame={frame}>{useSourceName(run)}</FramedName>;
  if (run.raceId) return name;
  return (
    <Link href={profileHref(run.player.name)} prefetch={false}>
      {name}
    </Link>
  );
}

/** The heading of a run's page: who played what, when, and whether the server vouches for it. */
export function RunHeader({ source, terms, frame, children }: RunHeaderProps): ReactNode {
  const t = useTranslations('theatre');
  const live = useTranslations('live');
  const runs = useTranslations('runs');
  const format = useFormatter();
  const marked = useRulesetMark();
  const { ruleset, mode, chapter } = terms;
  const run = typeof source === 'string' ? null : source;
  return (
    <div className={styles.header}>
      <h1>
        {typeof source === 'string' ? (
          <bdi>{source}</bdi>
        ) : (
          <PlayerName run={source} frame={frame} />
        )}
      </h1>
      {run?.player.bot && <Glyph name="bot" label={runs('bot')} />}
      <span className={styles.terms} suppressHydrationWarning>
        {marked(t('heading', { mode: runs(`mode.${mode}`), chapter: roman(chapter) }), ruleset)}
        {run && ` · ${format.dateTime(new Date(run.startedAt), { dateStyle: 'medium' })}`}
      </span>
      {run?.raceId && (
        <Link href={raceHref({ id: run.raceId })} prefetch={false}>
          <Glyph name="players" /> {t('toRace')}
        </Link>
      )}
      {run?.status === 'VERIFIED' && (
        <span className="text-good">
          <Glyph name="verified" /> {t('verified')}
        </span>
      )}
      {run && isUnderWay(run.status) && (
        <span className="text-warn">
          <Glyph name="clock" /> {live('unverified')}
        </span>
      )}
      {run?.status === 'DISQUALIFIED' && (
        <span className="text-warn">
          <Glyph name="eye-off" /> {t('state.DISQUALIFIED.title')}
        </span>
      )}
      {children}
    </div>
  );
}
