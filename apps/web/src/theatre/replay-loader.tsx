import { CountView, type RunDetailsFragment } from '@chaosforge/client/theatre';
import type { RaceRecord } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useQuery } from '../api/use-query';
import { Glyph } from '../art';
import { RecordDialog } from '../race/record/record-dialog';
import { Button } from '../ui/button';
import { Loading } from '../ui/notice';
import { Page, Panel } from '../ui/panel';
import { RunHeader } from './run-header';
import { DropTarget, FileButton, FailureNotice } from './file-input';
import type { RunTimeline } from './run-timeline';
import { loadAnyFile, loadReplay, loadRun, type Loaded, type LoadFailure } from './sources';
import { Theatre } from './theatre';
import styles from './theatre.module.css';
import { useAutoAdvance, type ViewerOptions } from './viewer-options';

interface OpenReplay {
  readonly runTimeline: RunTimeline;
  readonly source: RunDetailsFragment | string;
  /** A React key, so that each replay that is opened starts with fresh state. */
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

/** Loads a run's replay, or waits for a file. A bad file leaves the current replay playing. */
export function ReplayLoader({
  run,
  ...options
}: ViewerOptions & { readonly run?: RunDetailsFragment }): ReactNode {
  const t = useTranslations();
  const [opened, setOpened] = useState<OpenReplay>();
  const [failure, setFailure] = useState<LoadFailure>();
  const [checked, setChecked] = useState<RaceRecord>();
  const [tries, setTries] = useState(0);
  useAutoAdvance(!opened && failure !== undefined, options);

  function open(source: OpenReplay['source'], loaded: Loaded): void {
    setFailure(loaded.ok ? undefined : loaded);
    if (loaded.ok)
      setOpened((old) => ({
        runTimeline: loaded.runTimeline,
        source,
        serial: (old?.serial ?? 0) + 1,
      }));
  }
  function onFile(file: File): void {
    void loadAnyFile(file).then((loaded) => {
      if ('record' in loaded) {
        setFailure(undefined);
        setChecked(loaded.record);
        return;
      }
      open(file.name, loaded);
      scrollTo(0, 0);
    });
  }
  // It goes by the id, so that a refresh, such as a change of language, does not restart the replay.
  const runId = run?.id;
  const onLoaded = useEffectEvent((loaded: Loaded) => run && open(run, loaded));
  useEffect(() => {
    if (!runId) return;
    let wanted = true;
    void loadRun(runId).then((loaded) => wanted && onLoaded(loaded));
    return () => void (wanted = false);
  }, [runId, tries]);
  function tryAgain(): void {
    setFailure(undefined);
    setTries(tries + 1);
  }

  const retry = run && !opened && <Button onClick={tryAgain}>{t('shell.retry')}</Button>;
  const notice = failure && <FailureNotice failure={failure} action={retry} />;
  return (
    <>
      {!options.embedded && <DropTarget onFile={onFile} />}
      {checked && (
        <RecordDialog
          record={checked}
          onClose={() => setChecked(undefined)}
          onWatch={(replay, name) => {
            setChecked(undefined);
            open(name, loadReplay(replay));
          }}
        />
      )}
      {opened ? (
        <>
          {notice && <div className={styles.margins}>{notice}</div>}
          <Theatre
            key={opened.serial}
            runTimeline={opened.runTimeline}
            source={opened.source}
            onFile={onFile}
            {...options}
          >
            {typeof opened.source !== 'string' && <Views run={opened.source} />}
          </Theatre>
        </>
      ) : run ? (
        <div className={styles.margins}>
          <RunHeader source={run} terms={run} />
          {notice ?? <Loading />}
        </div>
      ) : (
        <Page title={t('theatre.file.title')} narrow>
          {notice}
          <Panel className="empty-panel">
            <Glyph name="upload" size={56} />
            <p>{t('theatre.file.lead')}</p>
            <FileButton tone="brass" onFile={onFile} />
          </Panel>
        </Page>
      )}
    </>
  );
}
