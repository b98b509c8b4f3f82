import { Rivals } from '@chaosforge/client/theatre';
import { foldCode } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useQuery } from '../api/use-query';
import { entriesOf } from '../i18n/entries';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/field';
import { Loading } from '../ui/notice';
import { ComparisonView } from './comparison-view';
import type { Contender } from './comparison-view';
import styles from './dialogs.module.css';
import { FileButton, MishapNotice } from './file-input';
import type { Reel } from './reel';
import { loadFile, loadRun } from './sources';
import type { Loaded, Mishap } from './sources';

/** The id in a pasted address, or the text itself. */
function runIdIn(text: string): string {
  const folded = foldCode(text, 'id');
  return /\/runs\/([\da-f-]{36})/.exec(folded)?.[1] ?? folded;
}

export function CompareDialog({
  reel,
  onClose,
}: {
  readonly reel: Reel;
  readonly onClose: () => void;
}): ReactNode {
  const t = useTranslations('theatre.compare');
  const { chapter, runId } = reel.ticket;
  const { data } = useQuery(Rivals, { chapter });
  const [other, setOther] = useState<Contender | Mishap | 'loading'>();
  const [address, setAddress] = useState('');
  const latest = useRef<Promise<Loaded>>(null);

  async function open(name: string, loading: Promise<Loaded>): Promise<void> {
    setOther('loading');
    const loaded = await (latest.current = loading);
    if (latest.current !== loading) return;
    if (!loaded.ok) setOther(loaded);
    else if (loaded.reel.ticket.chapter === chapter) setOther({ name, reel: loaded.reel });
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
          <MishapNotice mishap={other} />
        ) : (
          <ComparisonView one={{ name: t('this'), reel }} other={other} />
        ))}
    </Dialog>
  );
}
