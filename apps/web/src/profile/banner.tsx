import type { ProfileFragment } from '@chaosforge/client/profile';
import { currentRuleset } from '@chaosforge/content';
import { entryAt } from '@chaosforge/engine';
import { levelTableOf } from '@chaosforge/hub';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Backdrop, Glyph, Icon } from '@/art';
import { Ambience, FramedName } from '@/art/wearing';
import { CHAPTERS } from '@/boards/chapters';
import { useChapterName } from '@/boards/use-chapter-name';
import { ReportButton } from '@/report/report-button';
import { roman } from '@/run-view/use-game-text';
import { LinkButton } from '@/ui/button';
import styles from './banner.module.css';
import { FollowButton } from './follow-button';

interface Props {
  readonly profile: ProfileFragment;
}

/** The player's name and level, over the backdrop of the highest chapter that they have reached. */
export function Banner({ profile }: Props): ReactNode {
  const t = useTranslations('profile');
  const format = useFormatter();
  const { name, level, seals, openRun } = profile;
  const reached = entryAt(CHAPTERS, Math.min(Math.max(0, ...seals), CHAPTERS.length - 1));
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
            <span>{t('since', { date: since })}</span>
          </p>
          <NextLevel profile={profile} />
        </div>
        <div className={styles.actions}>
          {openRun && !openRun.sealed && (
            <LinkButton href={`/runs/${openRun.id}`} prefetch={false}>
              <Glyph name="eye" /> {t('watch')}
            </LinkButton>
          )}
          <FollowButton playerId={profile.id} followed={profile.followed} />
          <ReportButton playerId={profile.id} />
        </div>
      </div>
      <Seals profile={profile} />
    </div>
  );
}

function NextLevel({ profile: { level, meritXp } }: Props): ReactNode {
  const t = useTranslations('profile');
  if (level >= currentRuleset.levels.max) return null;
  const table = levelTableOf(currentRuleset);
  const spent = table.slice(0, level - 1).reduce((sum, { xpToNext }) => sum + xpToNext, 0);
  const [earned, needed] = [meritXp - spent, entryAt(table, level - 1).xpToNext];
  return (
    <label className={styles.progress}>
      <progress value={earned} max={needed} />
      {t('toNext', { count: needed - earned, level: level + 1 })}
    </label>
  );
}

function Seals({ profile: { seals } }: Props): ReactNode {
  const t = useTranslations('profile');
  const nameOf = useChapterName();
  return (
    <ol className={styles.seals} aria-label={t('seals')}>
      {CHAPTERS.map((spec) => {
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
