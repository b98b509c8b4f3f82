import { CountView, type RunDetailsFragment } from '@chaosforge/client/theatre';
import type { RaceRecord } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useQuery } from '../api/use-query';
import { Glyph } from '../art';
import { RecordDialog } from '../race/record/record-dialog';
import { Button } from '../ui/button';
import { Loading } from '../ui/notice';
import { Page, Panel } from '../ui/panel';
import { RunSummary } from './run-summary';
import { DropTarget, FileButton, FailureNotice } from './file-input';
import { forgetMoment, keptMomentOf } from './kept-moment';
import { loadFile, loadReplay, loadRun, type Loaded } from './sources';
import { Theatre } from './theatre';
import styles from './theatre.module.css';
import { useAutoAdvance, type ViewerOptions } from './viewer-options';

interface Opened {
  readonly loaded: Loaded;
  /** The file's name. Without one, it is the page's own run. */
  readonly name?: string;
  /** The record that it was taken out of. */
  readonly record?: RaceRecord;
  /** A React key, so that each replay that is opened starts with fresh state. */
  readonly serial: number;
}

/** A file has no address to be fetched from again, so it is kept for Back to return to. */
let lastFile: Opened | undefined;

function fileReturnedTo(): Opened | undefined {
  return lastFile?.loaded.ok && keptMomentOf(lastFile.loaded.runTimeline) ? lastFile : undefined;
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

/**
 * Loads a run's replay, or waits for a file. A file that is refused closes what was open, so that no
 * verdict on the old one can be taken for its own.
 */
export function ReplayLoader({
  run,
  ...options
}: ViewerOptions & { readonly run?: RunDetailsFragment }): ReactNode {
  const t = useTranslations();
  const [opened, setOpened] = useState(() => (run ? undefined : fileReturnedTo()));
  const [checked, setChecked] = useState<{ record: RaceRecord; name: string; serial: number }>();
  const [tries, setTries] = useState(0);
  /** Counts what has been asked for. An answer to any but the last is dropped. */
  const asked = useRef(opened?.serial ?? 0);
  useAutoAdvance(opened?.loaded.ok === false, options);

  function show(file: Opened): void {
    forgetMoment();
    setOpened((lastFile = file));
    scrollTo(0, 0);
  }
  function onFile(file: File): void {
    const serial = ++asked.current;
    void loadFile(file).then((loaded) => {
      if (serial !== asked.current) return;
      setChecked(
        'record' in loaded ? { record: loaded.record, name: file.name, serial } : undefined,
      );
      if (!('record' in loaded)) show({ loaded, name: file.name, serial });
      // The record's dialog lies over the page, so a load that it has overtaken begins again.
      else if (!opened) setTries(tries + 1);
    });
  }
  // It goes by the id, so that a refresh, such as a change of language, does not restart the replay.
  const runId = run?.id;
  useEffect(() => {
    if (!runId) return;
    const serial = ++asked.current;
    void loadRun(runId).then((loaded) => serial === asked.current && setOpened({ loaded, serial }));
  }, [runId, tries]);
  function reloadRun(): void {
    setOpened(undefined);
    setTries(tries + 1);
  }

  const { loaded, name, record, serial } = opened ?? {};
  const source = name ?? run;
  const toRun = run && (
    <Button onClick={reloadRun}>
      {t(name === undefined ? 'shell.retry' : 'theatre.file.toRun')}
    </Button>
  );
  const notice = loaded?.ok === false && (
    <FailureNotice failure={loaded} name={name} action={toRun} />
  );
  return (
    <>
      {!options.embedded && <DropTarget onFile={onFile} />}
      {checked && (
        <RecordDialog
          key={checked.serial}
          record={checked.record}
          fileName={checked.name}
          onClose={() => setChecked(undefined)}
          onWatch={(replay, racer) => {
            setChecked(undefined);
            const { record } = checked;
            show({ loaded: loadReplay(replay), name: racer, record, serial: ++asked.current });
          }}
        />
      )}
      {loaded?.ok && source !== undefined ? (
        <Theatre
          key={serial}
          runTimeline={loaded.runTimeline}
          fault={loaded.fault}
          {...{ source, record, onFile }}
          {...options}
        >
          {typeof source === 'string' ? (
            <span className="text-warn">
              <Glyph name="warning" /> {t('theatre.file.unverified')}
            </span>
          ) : (
            <Views run={source} />
          )}
        </Theatre>
      ) : run ? (
        <div className={styles.margins}>
          {name === undefined && <RunSummary run={run} />}
          {notice || <Loading />}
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
