import { Rivals } from '@chaosforge/client/theatre';
import { foldCode } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useRef, useState, type ReactNode } from 'react';
import { useQuery } from '../api/use-query';
import { entriesOf } from '../i18n/entries';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/field';
import { Loading } from '../ui/notice';
import { ComparisonView, type ComparedRun } from './comparison-view';
import styles from './dialogs.module.css';
import { FileButton, FailureNotice } from './file-input';
import type { RunTimeline } from './run-timeline';
import { loadFile, loadRun, type Loaded, type LoadFailure } from './sources';

/** The id in a pasted address, or the text itself. */
function runIdIn(text: string): string {
  const folded = foldCode(text, 'id');
  return /\/runs\/([\da-f-]{36})/.exec(folded)?.[1] ?? folded;
}

export function CompareDialog({
  runTimeline,
  onClose,
}: {
  readonly runTimeline: RunTimeline;
  readonly onClose: () => void;
}): ReactNode {
  const t = useTranslations('theatre.compare');
  const { chapter, ruleset, runId } = runTimeline.ticket;
  const { data } = useQuery(Rivals, { chapter, ruleset });
  const [other, setOther] = useState<ComparedRun | LoadFailure | 'loading'>();
  const [address, setAddress] = useState('');
  const latest = useRef<Promise<Loaded>>(null);

  async function open(name: string, loading: Promise<Loaded>): Promise<void> {
    setOther('loading');
    const loaded = await (latest.current = loading);
    if (latest.current !== loading) return;
    if (!loaded.ok) setOther(loaded);
    else if (loaded.runTimeline.ticket.chapter === chapter)
      setOther({ name, runTimeline: loaded.runTimeline });
    else setOther({ ok: false, code: 'OTHER_CHAPTER' });
  }

  const rivals = entriesOf({
    record: data?.humans.entries.nodes[0],
    mine: data?.humans.myEntry,
    botRecord: data?.bots.entries.nodes[0],
  });
  return (
    <Dialog title={t('title')} onClose={onClose} wide>
      <form
        className={styles.rivals}
        onSubmit={(event) => {
          event.preventDefault();
          void open(t('other'), loadRun(runIdIn(address)));
        }}
      >
        {rivals.map(
          ([key, rival]) =>
            rival &&
            rival.run.id !== runId && (
              <Button key={key} onClick={() => void open(rival.player.name, loadRun(rival.run.id))}>
                {t(key)}
              </Button>
            ),
        )}
        <FileButton onFile={(file) => void open(file.name, loadFile(file))} />
        <TextField
          label={t('address')}
          required
          value={address}
          onChange={({ target }) => setAddress(target.value)}
        />
        <Button type="submit">{t('title')}</Button>
      </form>
      {other === undefined && <p>{t('lead')}</p>}
      {other === 'loading' && <Loading />}
      {typeof other === 'object' &&
        ('code' in other ? (
          <FailureNotice failure={other} />
        ) : (
          <ComparisonView one={{ name: t('this'), runTimeline }} other={other} />
        ))}
    </Dialog>
  );
}
