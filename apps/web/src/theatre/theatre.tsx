import { entryAt, MODES, resultOf } from '@chaosforge/engine';
import type { RaceRecord } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { Glyph } from '../art';
import { Wearing } from '../art/wearing';
import { countUntil } from '../battle/battle-timeline';
import { floorNumberOf } from '../battle/floor-number';
import { useClock } from '../battle/playhead';
import { preloadStage } from '../stage/stage';
import { ReportButton } from '../report/report-button';
import { Notice } from '../ui/notice';
import { ChallengeLink } from './challenge-link';
import { FaultNotice } from './fault-notice';
import { keptMomentOf, momentOf, useKeptMoment } from './kept-moment';
import type { ReplayFault } from './replay-fault';
import { AdviceDialog } from './review/advice-dialog';
import { ReviewPanel } from './review/review-panel';
import { useTheatreReview } from './review/use-theatre-review';
import { RunHeader } from './run-header';
import { ReplayDetails } from './replay-details';
import type { RunTimeline } from './run-timeline';
import { isUnderWay } from './run-status';
import { SceneView } from './scene-view';
import styles from './theatre.module.css';
import { Tools } from './tools';
import { PlaybackControls } from './playback-controls';
import { useFullscreen } from './use-fullscreen';
import { usePlayback, type Playback } from './use-playback';
import { useSourceName, type ReplaySource } from './use-source-name';
import { useAutoAdvance, type ViewerOptions } from './viewer-options';

interface TheatreProps extends ViewerOptions {
  readonly runTimeline: RunTimeline;
  readonly source: ReplaySource;
  readonly fault?: ReplayFault | null;
  /** The race's record, if the replay was taken out of one. */
  readonly record?: RaceRecord;
  readonly onFile?: (file: File) => void;
  /** Told the timeline's end, whenever the viewer has got there. Keep its identity stable. */
  readonly onReached?: (time: number) => void;
  /** Added to the header. */
  readonly children?: ReactNode;
}

/** The result of playing the log, which may differ from what a file claims. */
function Outcome({ runTimeline: { last } }: { readonly runTimeline: RunTimeline }): ReactNode {
  const t = useTranslations('theatre');
  const race = useTranslations('race.run');
  const { cleared, score } = resultOf(last.state);
  const { ticket, floorsWon } = last.state;
  if (MODES[ticket.mode].refereed) {
    return (
      <strong className={styles.outcome}>
        {race('floorsWon', { won: floorsWon, floors: ticket.floors })}
      </strong>
    );
  }
  return (
    <strong className={styles.outcome}>
      <Glyph name={cleared ? 'trophy' : 'retreat'} />{' '}
      {t(cleared ? 'cleared' : 'stopped', { score, floors: floorsWon })}
    </strong>
  );
}

/** Leads out of a frame, to the same moment. */
function OpenOnSite({ playback }: { readonly playback: Playback }): ReactNode {
  const t = useTranslations('theatre');
  const { runTimeline, playhead, live } = playback;
  const moment = useClock(playhead, () =>
    live && playhead.playing ? '' : `?${momentOf(playback)}`,
  );
  return <a href={`/runs/${runTimeline.ticket.runId}${moment}`}>{t('openOnSite')}</a>;
}

export function Theatre({
  runTimeline,
  source,
  fault,
  record,
  onFile,
  onReached,
  children,
  ...options
}: TheatreProps): ReactNode {
  const { bare } = options;
  const embedded = options.embedded && !bare;
  const t = useTranslations('theatre');
  const run = typeof source === 'string' ? null : source;
  const name = useSourceName(source);
  const live = run !== null && isUnderWay(run.status);
  const keepsMoment = !live && !options.onIdle;
  const kept = keepsMoment ? keptMomentOf(runTimeline) : undefined;
  const query = new URLSearchParams(kept ?? (run ? location.search : ''));
  const rivalId = query.get('compare') ?? undefined;
  const waits = (embedded === true || rivalId !== undefined) && !live;
  if (waits && !query.has('action')) query.set('action', '0');
  const playback = usePlayback(runTimeline, live, query);
  useKeptMoment(playback, keepsMoment);
  const { playhead, outcomeHidden } = playback;
  const scene = entryAt(
    runTimeline.scenes,
    useClock(playhead, (time) => countUntil(runTimeline.scenes, time)) - 1,
  );
  const [full, toggleFull] = useFullscreen();
  useEffect(preloadStage, []);
  const ended = useClock(playhead, () => playhead.ended);
  const { replay, ticket, illegalAction, last } = runTimeline;
  useAutoAdvance(ended, options, live && illegalAction === null);
  const reached = useClock(playhead, () => playhead.furthest >= last.at);
  useEffect(() => {
    if (reached) onReached?.(last.at);
  }, [reached, last.at, onReached]);

  const onPage = !embedded && !bare;
  const review = useTheatreReview(playback, fault || bare ? 'none' : onPage ? 'whole' : 'margins');
  const { opened } = review;
  // Practice fetches a verified run by its id, and is handed any other.
  const challenged = replay && !fault ? (run?.status === 'VERIFIED' ? run.id : replay) : null;
  const tryFight = opened && challenged && (
    <ChallengeLink
      goal="retry"
      tone="brass"
      source={challenged}
      floor={floorNumberOf(ticket, opened.battle.state.floor)}
    />
  );

  return (
    <div className={styles.theatre}>
      <div className={styles.firstScreen}>
        <div className={styles.margins} inert={full}>
          <RunHeader source={source} terms={ticket} frame={ticket.looks?.frame}>
            {children}
            {replay && !outcomeHidden && <Outcome runTimeline={runTimeline} />}
            {onPage && run && (
              <ReportButton playerId={run.player.id} runId={run.id} size="small" tone="quiet" />
            )}
            <span className={styles.headerActions}>
              {embedded && run && <OpenOnSite playback={playback} />}
              {challenged && !bare && (
                <ChallengeLink goal="beat" source={challenged} tone="brass" size="small" />
              )}
            </span>
          </RunHeader>
          {fault && <FaultNotice name={name} fault={fault} />}
          {illegalAction !== null && !fault && (
            <Notice tone="bad">{t('illegal', { index: illegalAction })}</Notice>
          )}
        </div>
        <section
          className={styles.viewer}
          data-bare={bare ? '' : undefined}
          data-full={full ? '' : undefined}
          aria-label={t('title')}
        >
          <Wearing looks={ticket.looks}>
            <SceneView scene={scene} playhead={playhead} />
          </Wearing>
          {!bare && <PlaybackControls {...{ playback, scene, review, full }} onFull={toggleFull} />}
        </section>
        {onPage && !full && replay && (
          <div className={styles.margins}>
            <Tools
              {...{ playback, replay, name, fault, record, rivalId, review, onFile }}
              runId={run?.id ?? null}
            />
          </div>
        )}
      </div>
      {onPage && !full && (
        <div className={styles.margins}>
          <Wearing looks={ticket.looks}>
            <ReviewPanel {...{ runTimeline, scene, review }} source={challenged} />
            <ReplayDetails playback={playback} scene={scene} />
          </Wearing>
        </div>
      )}
      {opened && (
        <AdviceDialog advice={opened} actions={tryFight} onClose={() => review.open(null)} />
      )}
    </div>
  );
}
