import type { RunOrder } from '@chaosforge/client';
import { ApiError } from '@chaosforge/client/errors';
import { ALL_MODES, type Ticket } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useSession } from '@/api/session';
import { awaited } from '@/api/waits';
import { useRunName } from '@/run-view/use-run-name';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import type { Say } from '@/ui/toast';
import { useRefusalText } from './use-hub';

export interface RunStarter {
  /** Starts a run, or with no order takes up the open one, and goes to it. */
  readonly startRun: (order?: RunOrder) => void;
  readonly starting: boolean;
  /** Show it anywhere: it names the run that stands in the way of a new one. */
  readonly openRunDialog: ReactNode;
}

type OpenRun = Pick<Ticket, 'mode' | 'chapter'>;

/** The hub stays on the screen until the run is ready to show, so no loading screen shows. */
export function useRunStarter(say: Say): RunStarter {
  const t = useTranslations();
  const nameOf = useRunName();
  const router = useRouter();
  const refusalText = useRefusalText();
  const { ensurePlayer, refresh } = useSession();
  const [starting, setStarting] = useState(false);
  const [open, setOpen] = useState<OpenRun | null>(null);

  async function launch(order?: RunOrder): Promise<void> {
    setStarting(true);
    try {
      const { resumeRanked, startRanked } = await awaited(import('@/play/launch'));
      await (order ? startRanked(order, ensurePlayer) : resumeRanked(refresh));
      router.push('/play');
    } catch (cause) {
      const { code, extensions } = ApiError.from(cause);
      const mode = code === 'RUN_IN_PROGRESS' && ALL_MODES.find((one) => one === extensions.mode);
      setOpen(mode ? { mode, chapter: Number(extensions.chapter) } : null);
      if (!mode) say(refusalText(cause));
      setStarting(false);
    }
  }

  const startRun: RunStarter['startRun'] = (order) => void (starting || launch(order));
  const openRunDialog = open && (
    <Dialog
      title={t('hub.next.resume.title')}
      onClose={() => setOpen(null)}
      actions={
        <Button tone="brass" aria-disabled={starting} onClick={() => startRun()}>
          {t('hub.next.resume.verb')}
        </Button>
      }
    >
      <p>{t('hub.openRun', { run: nameOf(open) })}</p>
    </Dialog>
  );
  return { starting, startRun, openRunDialog };
}
