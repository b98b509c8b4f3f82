import type { ProfileFragment } from '@chaosforge/client/profile';
import { entryAt } from '@chaosforge/engine';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Backdrop, Glyph, Icon } from '@/art';
import { Ambience, FramedName } from '@/art/wearing';
import type { Chapter } from '@/boards/chapters';
import { useChapterName } from '@/boards/use-chapter-name';
import { followHref } from '@/live/follow-href';
import { ReportButton } from '@/report/report-button';
import { roman } from '@/run-view/roman';
import { LinkButton } from '@/ui/button';
import styles from './banner.module.css';
import { chapterReached } from './chapter-reached';
import { FollowButton } from './follow-button';

export interface BannerProps {
  readonly profile: ProfileFragment;
  readonly chapters: readonly Chapter[];
  /** The merit from each level to the next. */
  readonly levelSpans: readonly number[];
}

/** The player's name and level, over the backdrop of the highest chapter that they have reached. */
export function Banner(props: BannerProps): ReactNode {
  const { profile, chapters } = props;
  const t = useTranslations('profile');
  const format = useFormatter();
  const { name, level, seals, openRun } = profile;
  const reached = entryAt(chapters, chapterReached(seals, chapters.length) - 1);
  const since = format.dateTime(new Date(profile.createdAt), { dateStyle: 'medium' });

  return (
    <div className={styles.banner}>
      <Backdrop biome={reached.biome} />
      <Ambience id={profile.looks.theme} />
      <div className={styles.identity}>
        <p className={styles.level}>
          <small>{t('level')}</small> {level}
        </p>
        <div className={styles.names}>
          <h1>
            <FramedName frame={profile.looks.frame}>{name}</FramedName>
          </h1>
          <p className={styles.facts}>
            {profile.bot && (
              <mark>
                <Glyph name="bot" /> {t('bot')}
              </mark>
            )}
            {profile.guest && <mark>{t('guest')}</mark>}
            <span>
              <Icon kind="currency" id="merit" /> {t('merit', { count: profile.meritXp })}
            </span>
            <span>
              <Icon kind="currency" id="sigil" /> {t('sigils', { count: profile.sigils })}
            </span>
            <span suppressHydrationWarning>{t('since', { date: since })}</span>
          </p>
          <NextLevel {...props} />
        </div>
        <div className={styles.actions}>
          {openRun?.watchable && (
            <LinkButton href={`/runs/${openRun.id}`} prefetch={false}>
              <Glyph name="eye" /> {t('watch')}
            </LinkButton>
          )}
          {profile.watchable && (
            <LinkButton tone="quiet" href={followHref(name)} prefetch={false}>
              {t('channel')}
            </LinkButton>
          )}
          <FollowButton playerId={profile.id} name={name} />
          <ReportButton playerId={profile.id} />
        </div>
      </div>
      <Seals {...props} />
    </div>
  );
}

function NextLevel({ profile: { level, meritXp }, levelSpans }: BannerProps): ReactNode {
  const t = useTranslations('profile');
  if (level >= levelSpans.length) return null;
  const spent = levelSpans.slice(0, level - 1).reduce((sum, span) => sum + span, 0);
  const [earned, needed] = [meritXp - spent, entryAt(levelSpans, level - 1)];
  return (
    <label className={styles.progress}>
      <progress value={earned} max={needed} />
      {t('toNext', { count: needed - earned, level: level + 1 })}
    </label>
  );
}

function Seals({ profile: { seals }, chapters }: BannerProps): ReactNode {
  const t = useTranslations('profile');
  const nameOf = useChapterName();
  return (
    <ol className={styles.seals} aria-label={t('seals')}>
      {chapters.map((spec) => {
        const held = seals.includes(spec.chapter);
        const label = t(held ? 'sealHeld' : 'sealLacking', { chapter: nameOf(spec) });
        return (
          <li key={spec.chapter} className={clsx(held && styles.held)} title={label}>
            <Icon kind="currency" id="seal" size={40} label={label} />
            <b aria-hidden>{roman(spec.chapter)}</b>
          </li>
        );
      })}
    </ol>
  );
}
