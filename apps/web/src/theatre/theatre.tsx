import type { RunDetailsFragment } from '@chaosforge/client/theatre';
import { entryAt, resultOf } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { Glyph } from '../art';
import { Wearing } from '../art/wearing';
import { countUntil } from '../battle/film';
import { useClock } from '../battle/playhead';
import { preloadStage } from '../stage/stage';
import { ReportButton } from '../report/report-button';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Billing } from './billing';
import { Notes } from './notes';
import type { Reel } from './reel';
import { isUnderWay } from './run-status';
import { Screen } from './screen';
import styles from './theatre.module.css';
import { Tools } from './tools';
import { Transport } from './transport';
import { useFullscreen } from './use-fullscreen';
import { useProjector } from './use-projector';
import { useMoveOn } from './venue';
import type { Venue } from './venue';

interface TheatreProps extends Venue {
  readonly reel: Reel;
  /** The server's run, or the name of the file that the reel came from. */
  readonly source: RunDetailsFragment | string;
  readonly onFile?: (file: File) => void;
  /** More for the heading's line. */
  readonly children?: ReactNode;
}

/** What the log gives, whatever a file may claim. */
function Outcome({ reel: { last } }: { readonly reel: Reel }): ReactNode {
  const t = useTranslations('theatre');
  const { cleared, score } = resultOf(last.state);
  return (
    <strong className={styles.outcome}>
      <Glyph name={cleared ? 'trophy' : 'retreat'} />{' '}
      {t(cleared ? 'cleared' : 'stopped', { score, floors: last.state.floorsWon })}
    </strong>
  );
}

export function Theatre({ reel, source, onFile, children, ...venue }: TheatreProps): ReactNode {
  const { embedded, onNext } = venue;
  const t = useTranslations('theatre');
  const run = typeof source === 'string' ? null : source;
  const query = new URLSearchParams(run ? location.search : '');
  const live = run !== null && isUnderWay(run.status);
  if (embedded && !live && !query.has('action')) query.set('action', '0');
  const projector = useProjector(reel, live, query);
  const { playhead, unspoiled } = projector;
  const scene = entryAt(
    reel.scenes,
    useClock(playhead, (time) => countUntil(reel.scenes, time)) - 1,
  );
  const [full, toggleFull] = useFullscreen();
  useEffect(preloadStage, []);
  const ended = useClock(playhead, () => playhead.ended);
  useMoveOn(ended, venue);

  const { replay, ticket, illegalAction } = reel;
  return (
    <div className={styles.theatre}>
      <div className={styles.margins} inert={full}>
        <Billing
          source={source}
          mode={ticket.mode}
          chapter={ticket.chapter}
          frame={ticket.looks?.frame}
        >
          {children}
          {replay && !unspoiled && <Outcome reel={reel} />}
          {!embedded && run && (
            <ReportButton playerId={run.player.id} runId={run.id} size="small" tone="quiet" />
          )}
          {embedded && run && (
            <a href={`/runs/${run.id}`} className={styles.onward}>
              {t('openOnSite')}
            </a>
          )}
          {onNext && replay && (
            <Button size="small" className={styles.onward} onClick={onNext}>
              <Glyph name="skip" /> {t('nextRun')}
            </Button>
          )}
        </Billing>
        {illegalAction !== null && (
          <Notice tone="bad">{t('illegal', { index: illegalAction })}</Notice>
        )}
      </div>
      <section className={styles.house} data-full={full ? '' : undefined} aria-label={t('title')}>
        <Wearing looks={ticket.looks}>
          <Screen scene={scene} playhead={playhead} />
        </Wearing>
        <Transport {...{ projector, scene, full }} onFull={toggleFull} />
      </section>
      {!full && !embedded && (
        <div className={styles.margins}>
          {replay && <Tools {...{ projector, replay, onFile }} runId={run?.id ?? null} />}
          <Wearing looks={ticket.looks}>
            <Notes projector={projector} scene={scene} />
          </Wearing>
        </div>
      )}
    </div>
  );
}
