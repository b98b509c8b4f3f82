import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { useRunName } from '@/run-view/use-run-name';
import { browserStorage } from '@/storage/browser-storage';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { practiseTower } from './launch';
import type { Progress } from './run/progress';
import { SaveStorage } from './run/save-storage';

interface PractiseAgainProps {
  readonly ended: Progress;
  readonly commonSecret: string;
  readonly onEnter: (run: Progress) => void;
}

/** Starts the same tower with new luck. It asks first if that would replace a saved run. */
export function PractiseAgain({ ended, commonSecret, onEnter }: PractiseAgainProps): ReactNode {
  const t = useTranslations('play.lobby');
  const shell = useTranslations('shell');
  const nameOf = useRunName();
  const [replaced, setReplaced] = useState<Progress>();
  const { rules, ticket } = ended.state;
  const close = (): void => setReplaced(undefined);
  const start = (): void =>
    onEnter(practiseTower({ rules, chapter: ticket.chapter, commonSecret }, ticket.looks));

  function askOrStart(): void {
    const { nextToEvict } = new SaveStorage(browserStorage);
    if (nextToEvict) setReplaced(nextToEvict);
    else start();
  }

  return (
    <>
      <Button tone="brass" onClick={askOrStart}>
        <Glyph name="restart" /> {t('practiseAgain')}
      </Button>
      {replaced && (
        <Dialog
          title={t('practiseAgain')}
          onClose={close}
          actions={
            <>
              <Button data-autofocus onClick={close}>
                {shell('cancel')}
              </Button>
              <Button tone="brass" onClick={start}>
                {t('start')}
              </Button>
            </>
          }
        >
          <p>{t('replacesPractice', { run: nameOf(replaced.save.ticket) })}</p>
        </Dialog>
      )}
    </>
  );
}
