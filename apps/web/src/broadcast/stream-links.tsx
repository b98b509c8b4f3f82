import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Glyph } from '@/art';
import type { LiveRace } from '@/race/live-race';
import { raceHref, replayHref } from '@/race/race-href';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/field';
import { useCopy } from '@/ui/use-copy';
import styles from './stream-links.module.css';

function Address({ label, text }: { readonly label: string; readonly text: string }): ReactNode {
  const t = useTranslations('broadcast.stream');
  const { field, status, copy } = useCopy(text);
  return (
    <div className={styles.address} role="group" aria-label={label}>
      <TextField
        ref={field}
        readOnly
        label={label}
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <Button aria-live="polite" onClick={copy}>
        <Glyph name={status === 'copied' ? 'check' : 'link'} /> {t(status)}
      </Button>
    </div>
  );
}

/** The addresses for spectators, streams and other sites. */
export function StreamLinks({
  live,
  onClose,
}: {
  readonly live: LiveRace;
  readonly onClose: () => void;
}): ReactNode {
  const t = useTranslations('broadcast.stream');
  const { race, code } = live;
  const page = location.origin + raceHref({ id: race.id, code });
  const frame = `<iframe src="${page}/embed" width="956" height="532" title="Chaosforge"></iframe>`;
  return (
    <Dialog title={t('title')} onClose={onClose}>
      {race.status === 'FINISHED' ? (
        <Address
          label={t('replay')}
          text={location.origin + replayHref(race.id, { outcomeHidden: true })}
        />
      ) : (
        <Address label={t('watch')} text={location.origin + raceHref({ id: race.id })} />
      )}
      <Address label={t('overlay')} text={`${page}/overlay`} />
      <Address label={t('frame')} text={`${page}/embed`} />
      <Address label={t('embed')} text={frame} />
      {code !== null && <p className="text-note">{t('room')}</p>}
    </Dialog>
  );
}
