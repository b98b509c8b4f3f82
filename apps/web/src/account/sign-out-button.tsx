import { Logout } from '@chaosforge/client/session';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { request } from '@/api/request';
import { useSession } from '@/api/session';
import { awaited } from '@/api/waits';
import type { Erasable } from '@/play/sign-out';
import type { Task } from '@/refusal/use-task';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';

// Loaded on demand: it imports the engine, which would break this page's script budget.
const loadSignOut = (): Promise<typeof import('@/play/sign-out')> =>
  awaited(import('@/play/sign-out'));

interface SignOutButtonProps {
  readonly playerId: string;
  readonly task: Task;
}

/** Signs out and clears the browser, asking first if that erases what only the browser has. */
export function SignOutButton({ playerId, task }: SignOutButtonProps): ReactNode {
  const t = useTranslations('account');
  const shell = useTranslations('shell');
  const { refresh } = useSession();
  const [erasable, setErasable] = useState<Erasable | null>(null);

  /** If the reply is lost, the server can still say whether it worked. */
  const endSession = (): Promise<unknown> =>
    request(Logout).catch(async (cause: unknown) => {
      if ((await refresh())?.id === playerId) throw cause;
    });

  async function signOut(): Promise<void> {
    setErasable(null);
    await (await loadSignOut()).signOut(playerId, endSession);
    await refresh();
  }

  async function confirmOrSignOut(): Promise<void> {
    const found = (await loadSignOut()).erasableOf(playerId);
    if (found.practiceRuns > 0 || found.forgeDraft) setErasable(found);
    else await signOut();
  }

  return (
    <>
      <Button onClick={() => task.run(confirmOrSignOut)}>{t('verb.logout')}</Button>
      {erasable && (
        <Dialog
          title={t('verb.logout')}
          onClose={() => setErasable(null)}
          actions={
            <>
              <Button data-autofocus onClick={() => setErasable(null)}>
                {shell('cancel')}
              </Button>
              <Button tone="danger" onClick={() => task.run(signOut)}>
                {t('erase.verb')}
              </Button>
            </>
          }
        >
          <p>{t('erase.text')}</p>
          {erasable.practiceRuns > 0 && (
            <b>{t('erase.practice', { count: erasable.practiceRuns })}</b>
          )}
          {erasable.forgeDraft && <b>{t('erase.forge')}</b>}
        </Dialog>
      )}
    </>
  );
}
