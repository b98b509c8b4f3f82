import { entryAt, resultOf } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { Glyph } from '../art';
import { countUntil } from '../battle/film';
import { useClock } from '../battle/playhead';
import { preloadStage } from '../stage/stage';
import { Notice } from '../ui/notice';
import { Billing } from './billing';
import { Notes } from './notes';
import type { Reel } from './reel';
import type { RunSummary } from './run-summary';
import { Screen } from './screen';
import styles from './theatre.module.css';
import { Tools } from './tools';
import { Transport } from './transport';
import { useFullscreen } from './use-fullscreen';
import { useProjector } from './use-projector';

interface TheatreProps {
  readonly reel: Reel;
  /** The server's run, or the name of the file that the reel came from. */
  readonly source: RunSummary | string;
  readonly onFile: (file: File) => void;
}

export function Theatre({ reel, source, onFile }: TheatreProps): ReactNode {
  const t = useTranslations('theatre');
  const run = typeof source === 'string' ? null : source;
  const projector = useProjector(reel, new URLSearchParams(run ? location.search : ''));
  const { playhead, unspoiled } = projector;
  const scene = entryAt(
    reel.scenes,
    useClock(playhead, (time) => countUntil(reel.scenes, time)) - 1,
  );
  const [full, toggleFull] = useFullscreen();
  useEffect(preloadStage, []);

  // What the log gives, whatever a file may claim.
  const { cleared, score } = resultOf(reel.last.state);
  const { mode, chapter } = reel.replay.ticket;
  return (
    <div className={styles.theatre}>
      <div className={styles.margins} inert={full}>
        <Billing {...{ source, mode, chapter }}>
          {!unspoiled && (
            <strong className={styles.outcome}>
              <Glyph name={cleared ? 'trophy' : 'retreat'} />{' '}
              {t(cleared ? 'cleared' : 'stopped', { score, floors: reel.last.state.floorsWon })}
            </strong>
          )}
        </Billing>
        {reel.illegalAction !== null && (
          <Notice tone="bad">{t('illegal', { index: reel.illegalAction })}</Notice>
        )}
      </div>
      <section className={styles.house} data-full={full ? '' : undefined} aria-label={t('title')}>
        <Screen scene={scene} playhead={playhead} />
        <Transport {...{ projector, scene, full }} onFull={toggleFull} />
      </section>
      {!full && (
        <div className={styles.margins}>
          <Tools projector={projector} runId={run?.id ?? null} onFile={onFile} />
          <Notes projector={projector} scene={scene} />
        </div>
      )}
    </div>
  );
}
