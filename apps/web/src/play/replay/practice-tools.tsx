import type { Replay } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button, LinkButton } from '@/ui/button';
import styles from '../play.module.css';
import { practiceReplayOf } from '../run/practice-replay';
import type { SavedRun } from '../run/save-format';
import { useLateScript } from '../use-late-script';

function download(replay: Replay): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(replay)]));
  link.download = `practice-chapter-${replay.ticket.chapter}.cfreplay`;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** What can be done with a Practice run that has ended. */
export function PracticeTools({ save }: { readonly save: SavedRun }): ReactNode {
  const t = useTranslations();
  const [replay] = useState(() => practiceReplayOf(save));
  const { script, open, close, toast } = useLateScript(() => import('./practice-compare'));
  if (!replay) return null;

  return (
    <div className={styles.choices}>
      <LinkButton href="/play/replay" prefetch={false}>
        <Glyph name="play" /> {t('coach.replay.open')}
      </LinkButton>
      <Button onClick={open}>
        <Glyph name="compare" /> {t('theatre.compare.title')}
      </Button>
      <Button onClick={() => download(replay)}>
        <Glyph name="download" /> {t('theatre.file.download')}
      </Button>
      {script && <script.PracticeCompare save={save} replay={replay} onClose={close} />}
      {toast}
    </div>
  );
}
