import { useTranslations } from 'next-intl';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { awaited } from '@/api/waits';
import { Glyph } from '@/art';
import { useTask } from '@/refusal/use-task';
import { Button, buttonClass } from '@/ui/button';
import { Panel } from '@/ui/panel';
import type { Race } from '../live-race';
import page from '../race-page.module.css';
import { RaceRefused } from '../race-refused';
import type { RecordDialog } from '../record/record-dialog';

interface Check extends Pick<ComponentProps<typeof RecordDialog>, 'record'> {
  readonly Dialog: typeof RecordDialog;
}

interface RecordPanelProps {
  readonly race: Race;
  /** Unset until the record is signed. */
  readonly url: string | null | undefined;
}

/** The signed record, to keep or to check. The engine is fetched only for the check. */
export function RecordPanel({ race, url }: RecordPanelProps): ReactNode {
  const t = useTranslations('raceRoom.record');
  const { run, busy, error } = useTask();
  const [check, setCheck] = useState<Check>();

  async function open(): Promise<void> {
    const [{ RecordDialog }, { fetchRecord }] = await awaited(
      Promise.all([import('../record/record-dialog'), import('../record/fetch-record')]),
    );
    setCheck({ Dialog: RecordDialog, record: await fetchRecord(race.id) });
  }

  return (
    <Panel title={t('title')}>
      <p className="text-dim">{t(url ? 'about' : 'pending')}</p>
      {error && <RaceRefused error={error} />}
      {url && (
        <div className={page.buttons}>
          <Button aria-disabled={busy} onClick={() => run(open)}>
            <Glyph name="verified" /> {t('check')}
          </Button>
          <a className={buttonClass()} href={url} download>
            <Glyph name="download" /> {t('download')}
          </a>
        </div>
      )}
      {check && (
        <check.Dialog
          record={check.record}
          shown={race.racers}
          onClose={() => setCheck(undefined)}
        />
      )}
    </Panel>
  );
}
