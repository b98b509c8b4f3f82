import type { AttemptFragment, DailyFragment } from '@chaosforge/client/daily';
import { useFormatter, useTranslations } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { useSession } from '@/api/session';
import { Backdrop, Glyph, Icon } from '@/art';
import type { Chapter } from '@/boards/chapters';
import { Countdown, useSecondsUntil } from '@/boards/countdown';
import { Outcome, ReplayLink, Squad } from '@/boards/row-parts';
import { useRulesetMark } from '@/boards/ruleset-names';
import { useBoardText } from '@/boards/use-board-text';
import { useChapterName } from '@/boards/use-chapter-name';
import { Refused } from '@/refusal/refused';
import { Button, LinkButton } from '@/ui/button';
import styles from './daily-banner.module.css';
import { DAILY_SEAL } from './daily-seal';
import { TOWER_ANCHOR, towerHref } from './tower-href';
import { useOwnAttempt } from './use-own-attempt';

const NEW_DAY_POLL_MS = 2_000;

interface DailyBannerProps {
  readonly daily: DailyFragment;
  /** Whether it is today's. */
  readonly open: boolean;
  readonly spec: Chapter | undefined;
  readonly onEnd: () => void;
}

/** The day's chapter, the time left, and this player's attempt or the link to start it. */
export function DailyBanner({ daily, open, spec, onEnd }: DailyBannerProps): ReactNode {
  const t = useTranslations('daily');
  const format = useFormatter();
  const nameOf = useChapterName();
  const marked = useRulesetMark();
  const { secret, openBook } = daily;
  const { data: attempt, error, reload } = useOwnAttempt(daily.day);

  return (
    <div className={styles.banner}>
      {spec && <Backdrop biome={spec.biome} />}
      <div className={styles.text}>
        <time dateTime={daily.day} suppressHydrationWarning>
          {marked(format.dateTime(new Date(daily.day), { dateStyle: 'full' }), daily.ruleset)}
        </time>
        {spec && <h2>{nameOf(spec)}</h2>}
        {open && <TimeLeft endsAt={daily.endsAt} onEnd={onEnd} />}
        {error && <Refused error={error} onRetry={reload} />}
        {attempt && <OwnAttempt attempt={attempt} open={open} />}
        {attempt === null && open && <EntryRequirements />}
        {openBook ? (
          <Preparation day={daily.day} />
        ) : (
          <small>{t(open ? 'sealed' : secret ? 'published' : 'publishing')}</small>
        )}
        {secret && (
          <details>
            <summary>{t(openBook ? 'commonSecret' : 'secret')}</summary>
            <code>{secret}</code>
          </details>
        )}
      </div>
      {spec?.boss && <Icon kind="monster" id={spec.boss} className={styles.boss} />}
    </div>
  );
}

function TimeLeft({
  endsAt,
  onEnd,
}: Pick<DailyFragment, 'endsAt'> & Pick<DailyBannerProps, 'onEnd'>): ReactNode {
  const t = useTranslations('daily');
  const seconds = useSecondsUntil(endsAt);
  useEffect(() => {
    if (seconds !== 0) return;
    onEnd();
    // The API shares an answer for a second, so the first may still be of the old day.
    const timer = setInterval(onEnd, NEW_DAY_POLL_MS);
    return () => clearInterval(timer);
  }, [seconds, onEnd]);
  return (
    <p className={styles.clock}>
      <strong>{seconds === undefined ? '··:··:··' : <Countdown seconds={seconds} />}</strong>
      {t('left')}
    </p>
  );
}

/** The ways to get ready for an open book's attempt. */
function Preparation({ day }: { readonly day: string }): ReactNode {
  const t = useTranslations('daily');
  return (
    <>
      <div className={styles.steps}>
        <LinkButton href={towerHref(day)} prefetch={false}>
          <Glyph name="dice" /> {t('practise')}
        </LinkButton>
        <Button
          tone="quiet"
          onClick={() => document.getElementById(TOWER_ANCHOR)?.scrollIntoView()}
        >
          <Glyph name="eye" /> {t('study')}
        </Button>
      </div>
      <small>{t('practiseNote')}</small>
    </>
  );
}

/** The link to play, or what the player must do first. */
function EntryRequirements(): ReactNode {
  const t = useTranslations('daily');
  const { me } = useSession();
  if (me === undefined) return null;
  const steps = [
    { name: 'register', done: me !== null && !me.guest, href: '/account' },
    { name: 'clear', done: me?.seals.includes(DAILY_SEAL), href: `/play?chapter=${DAILY_SEAL}` },
  ] as const;
  const next = steps.find(({ done }) => !done);
  if (!next) return <PlayLink>{t('play')}</PlayLink>;
  return (
    <div className={styles.steps}>
      <p>
        <Glyph name="lock" /> {t('locked')}
      </p>
      {steps.map(({ name, done, href }) =>
        done ? (
          <b key={name}>
            <Glyph name="check" label={t('done')} /> {t(name)}
          </b>
        ) : (
          <LinkButton
            key={name}
            href={href}
            prefetch={false}
            tone={name === next.name ? 'brass' : 'enamel'}
          >
            {t(name)}
          </LinkButton>
        ),
      )}
    </div>
  );
}

function PlayLink({
  href = '/play?start=daily',
  children,
}: {
  readonly href?: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <LinkButton tone="brass" size="large" href={href} prefetch={false}>
      <Glyph name="fight" /> {children}
    </LinkButton>
  );
}

function OwnAttempt({
  attempt,
  open,
}: {
  readonly attempt: AttemptFragment;
  readonly open: boolean;
}): ReactNode {
  const t = useTranslations('daily');
  const boards = useTranslations('boards');
  const text = useBoardText();
  const { me } = useSession();
  if (attempt.status === 'PLAYING' && open)
    return <PlayLink href={`/play?run=${attempt.id}`}>{t('resume')}</PlayLink>;
  return (
    <div className={styles.attempt} role="status">
      <p>{t(open ? 'spent' : 'yours')}</p>
      {attempt.status === 'VERIFIED' ? (
        <>
          <strong>{text.result('SCORE', attempt)}</strong>
          <Outcome run={attempt} />
          <Squad run={attempt} />
          <ReplayLink run={attempt} name={me?.name ?? ''} />
        </>
      ) : (
        <b>{boards(`status.${attempt.status === 'PLAYING' ? 'QUEUED' : attempt.status}`)}</b>
      )}
    </div>
  );
}
