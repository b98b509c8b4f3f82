import { CountView, type RunDetailsFragment } from '@chaosforge/client/theatre';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import { useQuery } from '../api/use-query';
import { Glyph } from '../art';
import { Button } from '../ui/button';
import { Loading } from '../ui/notice';
import { Page, Panel } from '../ui/panel';
import { Billing } from './billing';
import { DropTarget, FileButton, MishapNotice } from './file-input';
import type { Reel } from './reel';
import { loadFile, loadRun } from './sources';
import type { Loaded, Mishap } from './sources';
import { Theatre } from './theatre';
import styles from './theatre.module.css';
import { useMoveOn } from './venue';
import type { Venue } from './venue';

interface Feature {
  readonly reel: Reel;
  readonly source: RunDetailsFragment | string;
  /** Counts up, so that each feature gets a theatre of its own. */
  readonly serial: number;
}

/** Counts this view, and shows the count. The replay plays whether or not that works. */
function Views({ run }: { readonly run: RunDetailsFragment }): ReactNode {
  const t = useTranslations('runs');
  const { data } = useQuery(CountView, { id: run.id });
  return (
    <span>
      <Glyph name="eye" /> {t('views', { count: data?.countView ?? run.views })}
    </span>
  );
}

/** Loads a run's replay, or waits for a file. A file that cannot be played leaves the show on. */
export function Cinema({
  run,
  ...venue
}: Venue & { readonly run?: RunDetailsFragment }): ReactNode {
  const t = useTranslations();
  const [feature, setFeature] = useState<Feature>();
  const [mishap, setMishap] = useState<Mishap>();
  const [tries, setTries] = useState(0);
  useMoveOn(!feature && mishap !== undefined, venue);

  function present(source: Feature['source'], loaded: Loaded): void {
    setMishap(loaded.ok ? undefined : loaded);
    if (loaded.ok)
      setFeature((old) => ({ reel: loaded.reel, source, serial: (old?.serial ?? 0) + 1 }));
  }
  function onFile(file: File): void {
    void loadFile(file).then((loaded) => {
      present(file.name, loaded);
      scrollTo(0, 0);
    });
  }
  // It goes by the id, so that a refresh, such as a change of language, does not restart the replay.
  const runId = run?.id;
  const onLoaded = useEffectEvent((loaded: Loaded) => run && present(run, loaded));
  useEffect(() => {
    if (!runId) return;
    let wanted = true;
    void loadRun(runId).then((loaded) => wanted && onLoaded(loaded));
    return () => void (wanted = false);
  }, [runId, tries]);
  function tryAgain(): void {
    setMishap(undefined);
    setTries(tries + 1);
  }

  const retry = run && !feature && <Button onClick={tryAgain}>{t('shell.retry')}</Button>;
  const notice = mishap && <MishapNotice mishap={mishap} action={retry} />;
  return (
    <>
      {!venue.embedded && <DropTarget onFile={onFile} />}
      {feature ? (
        <>
          {notice && <div className={styles.margins}>{notice}</div>}
          <Theatre
            key={feature.serial}
            reel={feature.reel}
            source={feature.source}
            onFile={onFile}
            {...venue}
          >
            {typeof feature.source !== 'string' && <Views run={feature.source} />}
          </Theatre>
        </>
      ) : run ? (
        <div className={styles.margins}>
          <Billing source={run} mode={run.mode} chapter={run.chapter} />
          {notice ?? <Loading />}
        </div>
      ) : (
        <Page title={t('theatre.file.title')} narrow>
          {notice}
          <Panel className={styles.stub}>
            <Glyph name="upload" size={56} />
            <p>{t('theatre.file.lead')}</p>
            <FileButton tone="brass" onFile={onFile} />
          </Panel>
        </Page>
      )}
    </>
  );
}
