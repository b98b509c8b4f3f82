import type { RunDetailsFragment } from '@chaosforge/client/theatre';
import type { Ticket } from '@chaosforge/engine';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Glyph } from '../art';
import { FramedName } from '../art/wearing';
import { profileHref } from '../boards/address';
import { useRulesetMark } from '../boards/ruleset-names';
import { roman } from '../run-view/use-game-text';
import { isUnderWay } from './run-status';
import styles from './theatre.module.css';

interface RunHeaderProps {
  readonly source: RunDetailsFragment | string;
  readonly terms: Pick<Ticket, 'ruleset' | 'mode' | 'chapter'>;
  /** The title frame that the player wore. */
  readonly frame?: string;
  readonly children?: ReactNode;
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
          source
        ) : (
          <Link href={profileHref(source.player.name)} prefetch={false}>
            <FramedName frame={frame}>{source.player.name}</FramedName>
          </Link>
        )}
      </h1>
      {run?.player.bot && <Glyph name="bot" label={runs('bot')} />}
      <span>
        {marked(t('heading', { mode: runs(`mode.${mode}`), chapter: roman(chapter) }), ruleset)}
        {run && ` · ${format.dateTime(new Date(run.startedAt), { dateStyle: 'medium' })}`}
      </span>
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
      {!run && (
        <span className="text-warn">
          <Glyph name="warning" /> {t('file.unverified')}
        </span>
      )}
      {children}
    </div>
  );
}
