import type { RunStatusUpdate } from '@chaosforge/client';
import { isBoardMode, isHubMode, MODES, resultOf } from '@chaosforge/engine';
import type { RunResult, RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { useSession } from '@/api/session';
import { Glyph, Icon } from '@/art';
import { hrefOf } from '@/boards/address';
import { RunStandings } from '@/boards/run-standings';
import { ResultView, roman } from '@/run-view';
import type { StopCause } from '@/run-view/result-view';
import { Button, LinkButton } from '@/ui/button';
import { Loading, Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import type { ChallengeParams } from './challenge/challenge-params';
import { PaceResult } from './challenge/pace-result';
import { DefeatPanel } from './coach/defeat-panel';
import { PuzzleSolved } from './coach/puzzle-solved';
import { HubPayout } from './hub-payout';
import styles from './play.module.css';
import { PractiseAgain } from './practise-again';
import { PracticeTools } from './replay/practice-tools';
import type { Progress } from './run/progress';
import type { Run } from './run/use-run';
import { SeedLink } from './seed-link';

function sameResult(ours: RunResult, theirs: RunResult): boolean {
  return (Object.keys(ours) as (keyof RunResult)[]).every((field) => ours[field] === theirs[field]);
}

/** A log ends in the same retreat whether the player chose it or the server closed the run. */
function stopCauseOf({ sync, progress: { save } }: Run): StopCause | undefined {
  if (!sync || save.moves.length > 0) return 'retreat';
  if (!sync.serverRun) return undefined;
  if (sync.serverRun.rejection?.code === 'VOIDED') return 'voided';
  if (!sync.serverRun.expired) return 'retreat';
  return MODES[save.ticket.mode].expires === 'atDayEnd' ? 'midnight' : 'idle';
}

export function EndScreen({
  run,
  onLeave,
  onEnter,
  onChallenge,
  onHome,
}: {
  readonly run: Run;
  readonly onLeave: () => void;
  readonly onEnter: (run: Progress) => void;
  readonly onChallenge: (params: ChallengeParams) => void;
  /** Called as the player goes back to the hub. */
  readonly onHome: () => void;
}): ReactNode {
  const t = useTranslations('play.end');
  const { save, state, lastDraw } = run.progress;
  const lost = state.ending === 'fallen' || state.ending === 'timeout';
  const { runId, ruleset, mode, chapter, common } = save.ticket;
  const commonSecret = common?.draws === 'tower' ? save.commonSecret : null;
  const serverRun = run.sync?.serverRun;
  return (
    <div className={styles.end}>
      <ResultView state={state} stopCause={stopCauseOf(run)}>
        <PuzzleSolved progress={run.progress} />
        {lost && lastDraw && (
          <DefeatPanel run={run} before={lastDraw.before} onChallenge={onChallenge} />
        )}
        <PaceResult progress={run.progress} />
        {run.sync ? (
          <Verdict state={state} serverRun={serverRun ?? null} />
        ) : (
          <Notice>{save.seed ? t('practiceSeed', { seed: save.seed }) : t('practice')}</Notice>
        )}
        {save.seed && <SeedLink ticket={save.ticket} seed={save.seed} />}
        {!run.sync && <PracticeTools save={save} />}
        <div className={styles.choices}>
          {commonSecret && <PractiseAgain ended={run.progress} {...{ commonSecret, onEnter }} />}
          {commonSecret && (
            <LinkButton href="/daily" prefetch={false}>
              <Glyph name="calendar" /> {t('toDaily')}
            </LinkButton>
          )}
          {isHubMode(mode) ? (
            <LinkButton tone="brass" href="/hub" prefetch={false} onClick={onHome}>
              <Glyph name="home" /> {t('toHub')}
            </LinkButton>
          ) : (
            <Button tone={commonSecret || lost ? 'enamel' : 'brass'} onClick={onLeave}>
              <Glyph name="restart" /> {t('again')}
            </Button>
          )}
          {serverRun?.status === 'VERIFIED' && serverRun.rewards?.ranked && isBoardMode(mode) && (
            <LinkButton
              prefetch={false}
              href={
                MODES[mode].hasDayBoard
                  ? '/daily'
                  : hrefOf('/leaderboards', { mode, chapter, ruleset })
              }
            >
              <Glyph name="trophy" /> {t('board')}
            </LinkButton>
          )}
          {serverRun?.status === 'VERIFIED' && !serverRun.sealed && (
            <LinkButton href={`/runs/${runId}`} prefetch={false}>
              <Glyph name="play" /> {t('replay')}
            </LinkButton>
          )}
        </div>
      </ResultView>
    </div>
  );
}

function Verdict({
  state,
  serverRun,
}: {
  readonly state: RunState;
  readonly serverRun: RunStatusUpdate | null;
}): ReactNode {
  const t = useTranslations('play.end');
  const status = serverRun?.status ?? 'PLAYING';
  if (serverRun?.status === 'VERIFIED') return <Verified state={state} serverRun={serverRun} />;
  if (status === 'PLAYING' || status === 'QUEUED')
    return (
      <Panel>
        <Loading>{t(status)}</Loading>
      </Panel>
    );
  if (serverRun?.rejection?.code === 'VOIDED') return <Notice tone="warn">{t('VOIDED')}</Notice>;
  return (
    <Notice tone={status === 'FAILED' ? 'warn' : 'bad'}>
      {t(status)} {serverRun?.rejection?.message}
    </Notice>
  );
}

function Verified({
  state,
  serverRun,
}: {
  readonly state: RunState;
  readonly serverRun: RunStatusUpdate;
}): ReactNode {
  const t = useTranslations('play.end');
  const { me, refresh } = useSession();
  const { runId } = state.ticket;
  const { result, rewards } = serverRun;
  const { floorsWonMin } = state.rules.rewards;
  const earns = state.floorsWon >= floorsWonMin;

  // The verdict may have brought a level, or the seal that opens the next chapter.
  useEffect(() => void refresh().catch(() => undefined), [refresh]);

  return (
    <Panel className={styles.verdict}>
      <p role="status" className={styles.verified}>
        <Glyph name="verified" size={26} /> {t('VERIFIED')}
      </p>
      {result && !sameResult(resultOf(state), result) && (
        <Notice tone="bad">
          {t('differs', { score: result.score, merit: result.meritXp, runId })}
        </Notice>
      )}
      {!earns && <p>{t('unranked', { floors: floorsWonMin })}</p>}
      {rewards && earns && (
        <ul className={styles.rewards}>
          <li>
            <Icon kind="currency" id="merit" /> {t('merit', { count: rewards.meritXp })}
          </li>
          <li>
            <Icon kind="currency" id="sigil" /> {t('sigils', { count: rewards.sigils })}
          </li>
          {rewards.seals.map((chapter) => (
            <li key={chapter}>
              <Icon kind="currency" id="seal" /> {t('seal', { chapter: roman(chapter) })}
            </li>
          ))}
        </ul>
      )}
      {rewards && state.ticket.campaign && <HubPayout state={state} ochl={rewards.ochl} />}
      {rewards?.ranked && <RunStandings runId={runId} />}
      {rewards?.ranked && me?.guest && (
        <LinkButton prefetch={false} href="/account" tone="quiet" size="small">
          {t('register', { name: me.name })}
        </LinkButton>
      )}
    </Panel>
  );
}
